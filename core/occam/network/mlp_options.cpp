#include "occam/network/mlp_options.h"

namespace occam::network {

[[clang::minsize]] void MlpOptions::declare(OptionList& option) {
  const Range share = atLeast(0).below(1);
  option("hiddenLayerSizes", hiddenLayerSizes, atLeast(1),
         "The number of neurons in each hidden layer. With none, the model is linear.");
  option("activation", activation, "What each hidden neuron applies to its weighted sum.");
  option("solver", solver, "Adam or gradient descent on mini-batches, or L-BFGS on all the rows.");
  option.live("alpha", alpha, atLeast(0), "The L2 penalty: α Σ w² / 2, over the batch size.");
  option.live("l1Alpha", l1Alpha, atLeast(0), "The L1 penalty: α Σ |w|, over the batch size.");
  option.live("batchSize", batchSize, atLeast(1),
              "Rows for each update. 'auto' is 200, or fewer for a small or narrow table.");
  option.live("learningRateInit", learningRateInit, above(0),
              "The learning rate. 'auto' is 0.001, or up to 0.01 for a small network or 'sgd'. "
              "Under 'adam', a classifier's falls back to 0.001 as its loss levels off.");
  option("learningRate", learningRate,
         "For 'sgd': keep the rate, lower it as rows go by, or divide it by 5 at each plateau.");
  option("powerT", powerT, atLeast(0), "The power by which 'invscaling' lowers the rate.");
  option("maxIter", maxIter, atLeast(0),
         "The most epochs, or iterations of L-BFGS. With 0, the model has its first weights.");
  option("tol", tol, atLeast(0), "The least fall in the loss that counts as progress.");
  option("nIterNoChange", nIterNoChange, atLeast(1),
         "Stop after more epochs than this without progress.");
  option("shuffle", shuffle, "Take the rows in a new order in each epoch.");
  option("earlyStopping", earlyStopping,
         "Judge progress on held-out rows, and keep the weights that did best on them.");
  option("validationFraction", validationFraction, above(0).below(1),
         "The share of rows that early stopping holds out.");
  option("momentum", momentum, atLeast(0).atMost(1),
         "For 'sgd': the share of each move that carries over. 0 is plain gradient descent.");
  option("nesterovsMomentum", nesterovsMomentum, "For 'sgd': look one move ahead.");
  option("beta1", beta1, share, "For 'adam': how slowly the mean gradient forgets.");
  option("beta2", beta2, share, "For 'adam': how slowly the mean squared gradient forgets.");
  option("epsilon", epsilon, above(0), "For 'adam': guards against dividing by zero.");
  option("standardize", standardize,
         "Train on rescaled columns and targets. The weights still come in the data's own units.");
  option("coefsInit", coefsInit, "Weights to start from, shaped like `coefs`.");
  option("interceptsInit", interceptsInit, "Biases to start from, shaped like `intercepts`.");
  option("randomState", randomState, "Seeds the first weights and the order of the rows.");
}

}  // namespace occam::network
