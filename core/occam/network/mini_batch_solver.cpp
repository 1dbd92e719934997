#include <algorithm>
#include <cmath>
#include <limits>
#include <variant>

#include "occam/network/solver.h"
#include "occam/optimize/update_rules.h"

namespace occam::network {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
// A step ends after about this many products of a weight and a row.
constexpr double workPerStep = 1.5e8;
// A loss this many times the first is divergence: at any time, or when training ends.
constexpr double runawayGrowth = 1e6;
constexpr double finalGrowth = 2;
constexpr double usualRate = 1e-3;
// A level loss in these is more often a pause than the end.
constexpr Index earlyEpochs = 30;

using UpdateRule = std::variant<Adam<float>, Momentum<float>>;

UpdateRule makeRule(const MlpOptions& options, Index size) {
  if (options.solver == SolverName::Sgd) {
    return Momentum<float>(size, float(options.momentum), options.nesterovsMomentum);
  }
  return Adam<float>(size, options.beta1, options.beta2, options.epsilon);
}

// At 200 rows a batch, a small table gets too few updates to bend a boundary. Tables with few
// columns need the most, and overfit the least.
Index batchSizeFor(const MlpOptions& options, Index rows, Index cols) {
  if (const int* given = std::get_if<int>(&options.batchSize)) return *given;
  return std::min({Index(200), 8 * cols, (rows + 3) / 4});
}

// An update moves each weight only a little, so with few weights a rate of 0.001 gets nowhere.
double initialRateFor(const MlpOptions& options, Loss loss, Index weights) {
  if (const double* given = std::get_if<double>(&options.learningRateInit)) return *given;
  if (!options.standardize) return usualRate;
  // Cross-entropy has bounded slopes, so plain descent can safely go faster on it.
  if (options.solver == SolverName::Sgd && loss != Loss::Squared) return 1e-2;
  return std::clamp(1.2 / double(weights), usualRate, 1e-2);
}

// Counts the epochs since the loss last fell by enough.
struct Plateau {
  double best = infinity;
  int length = 0;

  // Returns whether this is the best loss so far.
  bool observe(double loss, double tol) {
    length = loss > best - tol ? length + 1 : 0;
    const bool isBest = loss < best;
    if (isBest) best = loss;
    return isBest;
  }
};

class MiniBatchSolver final : public Solver {
 public:
  MiniBatchSolver(const MlpModel& start, const Matrix& X, const Vector& targets, bool holdsOut)
      : Solver(start),
        problem_(start.problem<float>(X, targets)),
        random_(start.options.randomState, 1 + epochs()),
        training_(allRows(X.rows())),
        gradient_(parameters().size()),
        rule_(makeRule(start.options, parameters().size())),
        penalty_(start.options.penalty()) {
    for (const Matrix& layer : start.weights.coefs) weightCount_ += layer.size();
    if (holdsOut) holdOut(start.options.validationFraction);
    measureStart();
  }

  Step step(const MlpOptions& options) override {
    // Losses under different penalties cannot be compared.
    if (penalty_ != options.penalty()) plateau_ = {};
    penalty_ = options.penalty();
    if (!descend(options)) return report("epoch", Status::Diverged);
    if (isInEpoch()) return report("batches", Status::Running);
    Step step = report("epoch", judgeEpoch(options));
    if (options.earlyStopping && validation_.empty()) {
      step.warnings.push_back({"no-validation",
                               "There are too few rows to hold any out, so the "
                               "training loss decides when to stop."});
    }
    return step;
  }

  // Trains to the end of the epoch, or of a step's work. If that diverges it is undone.
  bool descend(const MlpOptions& options) {
    if (!isInEpoch()) startEpoch(options);
    lastFinite_ = parameters();
    const Index rows = std::ssize(training_);
    const Index batchSize = batchSizeFor(options, rows, problem_.X.cols());
    const auto rate = float(learningRate(options));
    for (double work = 0; done_ < rows && work < workPerStep;) {
      const Index count = std::min(batchSize, rows - done_);
      const Cost cost = problem_.backpropagate(std::span(training_).subspan(done_, count),
                                               options.penalty(), gradient_.data());
      std::visit([&](auto& rule) { rule.update(parameters().data(), gradient_.data(), rate); },
                 rule_);
      done_ += count;
      const double share = double(count) / double(done_);
      epochCost_.loss += share * (cost.loss - epochCost_.loss);
      epochCost_.penalty += share * (cost.penalty - epochCost_.penalty);
      // An update costs about as much as eight rows.
      work += double(count + 8) * double(gradient_.size());
    }
    if (!std::isfinite(epochCost_.total() + parameters().squaredNorm()) ||
        epochCost_.loss > runawayGrowth * firstLoss_) {
      parameters() = lastFinite_;
      return false;
    }
    history_.loss = epochCost_.total() * lossUnit_;
    if (!isInEpoch()) recordEpoch(epochCost_.total());
    return true;
  }

  bool isInEpoch() const { return done_ > 0 && done_ < std::ssize(training_); }
  UpdateRule& rule() { return rule_; }

 private:
  Eigen::VectorXf& parameters() { return problem_.network.parameters(); }

  Weights weights() const override {
    return problem_.network.unpack(problem_.network.parameters());
  }

  // Divergence is judged against the loss at the start, or that of knowing nothing if it is more.
  void measureStart() {
    std::vector<int> sample;
    for (size_t i = 0; i < training_.size(); i += 1 + training_.size() / 64) {
      sample.push_back(training_[i]);
    }
    const double first = problem_.lossOn(sample);
    history_.loss = std::isnan(first) ? infinity : first * lossUnit_;
    ignorantLoss_ = problem_.loss == Loss::Squared
                        ? problem_.y.squaredNorm() / double(2 * problem_.y.size())
                        : std::log(problem_.y.maxCoeff() + 1);
    firstLoss_ = std::max({1.0, first, ignorantLoss_});
  }

  // Holds out the same share of each class, but never a class's first example.
  void holdOut(double fraction) {
    const bool hasClasses = problem_.loss != Loss::Squared;
    std::vector<int> seen(hasClasses ? size_t(problem_.y.maxCoeff()) + 1 : 1);
    std::vector<bool> isHeld(training_.size());
    for (const int row : random_.permutation(std::ssize(training_))) {
      const int before = seen[hasClasses ? size_t(problem_.y[row]) : 0]++;
      isHeld[row] =
          before > 0 && std::round((before + 1) * fraction) > std::round(before * fraction);
      if (isHeld[row]) validation_.push_back(row);
    }
    std::erase_if(training_, [&](int row) { return isHeld[row]; });
  }

  void startEpoch(const MlpOptions& options) {
    if (options.shuffle) random_.shuffle(training_.data(), std::ssize(training_));
    done_ = 0;
    epochCost_ = {};
  }

  double learningRate(const MlpOptions& options) const {
    const double initial = initialRateFor(options, problem_.loss, weightCount_);
    if (options.solver == SolverName::Sgd && options.learningRate == Schedule::InverseScaling) {
      const double rowsSeen = double(epochs()) * double(training_.size());
      return initial / std::pow(rowsSeen + 1, options.powerT);
    }
    // Adam's slowdown is only for a rate that we chose, and one may be given at any time.
    const bool isFixed = options.solver == SolverName::Adam &&
                         std::holds_alternative<double>(options.learningRateInit);
    return isFixed ? initial : initial / slowdown_;
  }

  // A raised rate is for finding a boundary. Kept up once the classes are mostly told apart and the
  // loss has levelled off, it fits the noise. So it halves then, and doubles when there is
  // progress.
  void adaptRaisedRate(const MlpOptions& options) {
    const Vector& curve = history_.lossCurve;
    const Index count = curve.size();
    if (options.solver != SolverName::Adam || problem_.loss == Loss::Squared || count < earlyEpochs)
      return;
    const double loss = curve[count - 1];
    const bool isLevel = loss > 0.97 * curve[count - 6] && loss < ignorantLoss_ / 2;
    const double raised = initialRateFor(options, problem_.loss, weightCount_) / usualRate;
    slowdown_ = std::max(std::min(slowdown_ * (isLevel ? 2 : 0.5), raised), 1.0);
  }

  void validate(double tol) {
    const double loss = problem_.lossOn(validation_);
    append(history_.validationLossCurve, loss * lossUnit_);
    append(history_.validationScores, problem_.scoreOn(validation_));
    if (plateau_.observe(loss, tol)) bestParameters_ = parameters();
  }

  Status judgeEpoch(const MlpOptions& options) {
    if (validation_.empty()) {
      plateau_.observe(epochCost_.total(), options.tol);
    } else {
      validate(options.tol);
    }
    adaptRaisedRate(options);
    bool hasStalled = plateau_.length > options.nIterNoChange;
    if (hasStalled && options.solver == SolverName::Sgd &&
        options.learningRate == Schedule::Adaptive && learningRate(options) > 1e-6) {
      slowdown_ *= 5;
      plateau_.length = 0;
      hasStalled = false;
    }
    const Status status = statusAfter(hasStalled, epochs(), options.maxIter);
    if (status == Status::Running) return status;
    if (bestParameters_.size() > 0) parameters() = bestParameters_;
    return epochCost_.loss > finalGrowth * firstLoss_ ? Status::Diverged : status;
  }

  Step report(const char* phase, Status status) const {
    const double underWay = isInEpoch() ? double(done_) / double(training_.size()) : 0;
    Step step{phase, {{"loss", history_.loss}, {"epoch", epochs() + underWay}}, status};
    if (const Vector& curve = history_.validationLossCurve; curve.size() > 0) {
      step.metrics.push_back({"validationLoss", curve[curve.size() - 1]});
    }
    return step;
  }

  Problem<float> problem_;
  Random random_;
  std::vector<int> training_;
  std::vector<int> validation_;
  Eigen::VectorXf gradient_;
  Eigen::VectorXf lastFinite_;
  Eigen::VectorXf bestParameters_;
  UpdateRule rule_;
  Penalty penalty_;
  Plateau plateau_;
  // The rows of this epoch so far, and their mean cost.
  Index done_ = 0;
  Cost epochCost_;
  Index weightCount_ = 0;
  double ignorantLoss_ = 0;
  double firstLoss_ = 0;
  double slowdown_ = 1;
};

}  // namespace

std::unique_ptr<Solver> makeMiniBatchSolver(const MlpModel& start, const Matrix& X,
                                            const Vector& targets) {
  return std::make_unique<MiniBatchSolver>(start, X, targets, start.options.earlyStopping);
}

void trainOneEpoch(MlpModel& model, const Matrix& X, const Vector& targets) {
  MiniBatchSolver solver(model, X, targets, false);
  std::visit([&](auto& rule) { rule.resume(model.solverMemory); }, solver.rule());
  do {
    if (!solver.descend(model.options)) {
      fail(ErrorCode::Overflow,
           "partialFit diverged, so the model is unchanged. Lower "
           "learningRateInit, or give data like that of the first fit.");
    }
  } while (solver.isInEpoch());
  solver.writeTo(model);
  model.solverMemory = std::visit([](auto& rule) { return rule.memory(); }, solver.rule());
}

}  // namespace occam::network
