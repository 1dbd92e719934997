#include <algorithm>
#include <cmath>
#include <utility>

#include "occam/linear/curvature.h"
#include "occam/linear/method.h"
#include "occam/optimize/update_rules.h"

namespace occam {
namespace {

// A step is one epoch: a pass over the examples, in shuffled batches or all at once.
class Descent : public Method {
 public:
  const Vector& theta() const override { return here_.theta; }
  double cost() const override { return here_.cost; }
  const char* phase() const override { return "descend"; }

 protected:
  Descent(LinearCost& cost, Vector start, const MethodSettings& settings)
      : cost_(cost), settings_(settings), here_{std::move(start)}, random_(settings.seed) {
    here_.evaluate(cost);
  }

  Index batchSize() const {
    return std::min<Index>(settings_.batchSize.value_or(cost_.design().rows()),
                           cost_.design().rows());
  }
  void forEachBatch(auto&& visit) {
    const Integers order = random_.permutation(cost_.design().rows());
    for (Index first = 0, size = batchSize(); first < order.size(); first += size) {
      visit(order.data() + first, std::min(size, order.size() - first));
    }
  }
  // In as much detail as a few epochs are worth.
  void measureCurvature() {
    const double work = 1e7 + 20 * Curvature::workFor(cost_, Curvature::Detail::Diagonal);
    curvature_.measure(cost_, Curvature::bestWithin(cost_, work));
  }
  bool isAtMinimum() const {
    return curvature_.expectedGain(here_.gradient) <=
           negligibleGain(cost_, here_.cost, settings_.tolerance);
  }

  LinearCost& cost_;
  MethodSettings settings_;
  Curvature curvature_;
  Iterate here_;

 private:
  Random random_;
};

class PlainDescent final : public Descent {
 public:
  PlainDescent(LinearCost& cost, Vector start, const MethodSettings& settings)
      : Descent(cost, std::move(start), settings),
        ceiling_(2 * std::max(here_.cost, baselineCost(cost))),
        lowest_(here_.cost) {}

  Status step() override {
    Iterate next{here_.theta};
    if (batchSize() == cost_.design().rows()) {
      update(next.theta, here_.gradient);
    } else {
      forEachBatch([&](const int* examples, Index count) {
        cost_.estimateGradient(next.theta, examples, count, next.gradient);
        update(next.theta, next.gradient);
      });
    }
    next.evaluate(cost_);
    if (!std::isfinite(next.cost + next.theta.sum() + next.gradient.sum())) return Status::Diverged;
    here_ = std::move(next);
    return judge();
  }

  bool isOvershooting() const override { return epochsAboveCeiling_ > 1; }

 private:
  static constexpr int patience = 50;
  static constexpr double runaway = 1e12;

  // The design is shifted and the course's θ is not, so the gradient goes there and the move back.
  void update(Vector& theta, const Vector& gradient) {
    const Vector& shift = cost_.design().shift();
    const Index outputs = cost_.loss.outputs;
    slopes_ = gradient;
    for (Index k = 0; k < outputs; ++k) {
      for (Index j = 0, place = k + outputs; j < shift.size(); ++j, place += outputs) {
        slopes_[place] += shift[j] * gradient[k];
        slopes_[k] += shift[j] * slopes_[place];
      }
    }
    GradientDescent<double>(theta.size())
        .update(theta.data(), slopes_.data(), settings_.learningRate.value_or(0));
  }

  Status judge() {
    epochsAboveCeiling_ = here_.cost > ceiling_ ? epochsAboveCeiling_ + 1 : 0;
    if (here_.cost > runaway * ceiling_ || epochsAboveCeiling_ >= patience) return Status::Diverged;
    const double fall = lowest_ - here_.cost;
    lowest_ = std::min(lowest_, here_.cost);
    const double negligible = negligibleGain(cost_, here_.cost, settings_.tolerance);
    idleEpochs_ = fall > negligible ? 0 : idleEpochs_ + 1;
    if (idleEpochs_ == 0 || settings_.tolerance == 0) return Status::Running;

    // A small step may only mean a small rate. The curvature tells how much is left to gain.
    if (idleEpochs_ % 10 == 1) measureCurvature();
    if (isAtMinimum()) return Status::Converged;
    // Mini-batches never settle, but wander around the minimum.
    const bool isWandering = batchSize() < cost_.design().rows() && idleEpochs_ >= patience &&
                             here_.cost <= lowest_ + 0.01 * baselineCost(cost_);
    return isWandering ? Status::Converged : Status::Running;
  }

  Vector slopes_;
  double ceiling_;
  double lowest_;
  int epochsAboveCeiling_ = 0;
  int idleEpochs_ = 0;
};

// Corrects each batch's gradient by that batch's error at the start of the epoch (Johnson and
// Zhang's SVRG), so the noise dies away. An epoch that raises the cost is undone, at half the rate.
class SteadyDescent final : public Descent {
 public:
  SteadyDescent(LinearCost& cost, Vector start, const MethodSettings& settings)
      : Descent(cost, std::move(start), settings),
        // The epoch as a whole then goes about as far as one step of Newton's method.
        fullRate_(std::min(0.5, 1.5 * double(batchSize()) / double(cost.design().rows()))),
        rate_(fullRate_) {
    centreClasses(here_.theta, cost.loss.outputs);
    here_.evaluate(cost);
    measureCurvature();
  }

  Status step() override {
    Iterate next{here_.theta};
    Vector atStart;
    forEachBatch([&](const int* examples, Index count) {
      cost_.estimateGradient(next.theta, examples, count, next.gradient);
      cost_.estimateGradient(here_.theta, examples, count, atStart);
      next.gradient += here_.gradient - atStart;
      curvature_.divide(next.gradient);
      next.theta -= rate_ * double(count) / double(batchSize()) * next.gradient;
    });
    next.evaluate(cost_);
    if (next.cost <= here_.cost * (1 + 1e-14)) {
      here_ = std::move(next);
      rate_ = std::min(1.2 * rate_, curvature_.detail() == Curvature::Detail::Full ? fullRate_ : 1);
      if (cost_.loss.kind != Loss::Kind::Squared) measureCurvature();
    } else {
      rate_ /= 2;
    }
    return isAtMinimum() ? Status::Converged : Status::Running;
  }

 private:
  double fullRate_;
  double rate_;
};

}  // namespace

std::unique_ptr<Method> makePlainDescent(LinearCost& cost, Vector start,
                                         const MethodSettings& settings) {
  return std::make_unique<PlainDescent>(cost, std::move(start), settings);
}

std::unique_ptr<Method> makeSteadyDescent(LinearCost& cost, Vector start,
                                          const MethodSettings& settings) {
  return std::make_unique<SteadyDescent>(cost, std::move(start), settings);
}

}  // namespace occam
