#include "occam/simulate/sample.h"

namespace occam {

void addNoise(ClassSample& sample, const TwoClassOptions& options, Draws& draws) {
  sample.X += options.noise * draws.noise.normal(sample.X.rows(), sample.X.cols());
  for (int& label : sample.y) {
    if (draws.flip.uniform() < options.labelNoise) label = 1 - label;
  }
}

}  // namespace occam
