#pragma once

#include <utility>

namespace occam {

// A sum that keeps its rounding errors, and so has about twice the digits of a double.
class PreciseSum {
 public:
  // Knuth's exact addition.
  void add(double term) {
    const double sum = high_ + term;
    const double taken = sum - high_;
    low_ += (high_ - (sum - taken)) + (term - taken);
    high_ = sum;
  }

  // Dekker's exact product: WebAssembly has no fused multiply-add.
  void addProduct(double a, double b) {
    const double product = a * b;
    const auto [aHigh, aLow] = split(a);
    const auto [bHigh, bLow] = split(b);
    low_ += (aHigh * bHigh - product) + aHigh * bLow + aLow * bHigh + aLow * bLow;
    add(product);
  }

  void addProduct(double a, const PreciseSum& b) {
    addProduct(a, b.high_);
    low_ += a * b.low_;
  }

  double value() const { return high_ + low_; }

 private:
  static std::pair<double, double> split(double x) {
    const double spread = x * (0x1p27 + 1);
    const double high = spread - (spread - x);
    return {high, x - high};
  }

  double high_ = 0;
  double low_ = 0;
};

}  // namespace occam
