#pragma once

#include <deque>
#include <string>
#include <utility>

#include "occam/contract/adapters.h"
#include "occam/contract/algorithm.h"

namespace occam {

// Declares what can be asked of a fitted model.
template <class Model>
class Methods {
 public:
  explicit Methods(Algorithm& algorithm) : algorithm_(algorithm) {}

  template <class Owner, class Result, class... Arguments>
  Methods& query(const char* name, Result (Owner::*method)(Arguments...) const, Names names,
                 const char* help) {
    return add<Result, Arguments...>(Function::Access::Query, name, method, names, help);
  }

  // A query written outside the model, to be shared among several.
  template <class Result, class... Arguments>
  Methods& query(const char* name, Result (*function)(const Model&, Arguments...), Names names,
                 const char* help) {
    return add<Result, Arguments...>(Function::Access::Query, name, function, names, help);
  }

  template <class Owner, class Result>
  Methods& property(const char* name, Result (Owner::*method)() const, const char* help) {
    return add<Result>(Function::Access::Property, name, method, {}, help);
  }

  // A method that changes the model. If it throws, the model is discarded and restored afresh.
  template <class Owner, class Result, class... Arguments>
  Methods& update(const char* name, Result (Owner::*method)(Arguments...), Names names,
                  const char* help) {
    return add<Result, Arguments...>(Function::Access::Update, name, method, names, help);
  }

 private:
  template <class Result, class... Arguments>
  Methods& add(Function::Access access, const char* name, auto method, Names names,
               const char* help) {
    algorithm_.methods.push_back(makeFunction<Result, Arguments...>(
        name, names, help, [method](AnyModel* any, auto&&... arguments) -> Result {
          Model& model = static_cast<ModelAdapter<Model>*>(any)->model;
          return std::invoke(method, model, std::forward<decltype(arguments)>(arguments)...);
        }));
    algorithm_.methods.back().access = access;
    return *this;
  }

  Algorithm& algorithm_;
};

class Registry {
 public:
  // A Trainer has:
  //   using Options = …;  a struct with declare(OptionList&)
  //   using Model = …;    a struct with declare(FieldList&), and restore(), which checks loaded
  //                       values against each other and rebuilds what was not saved. If it has a
  //                       member `options`, loading fills that first.
  //   Trainer(Options, Inputs...);
  //   Step step();        one bounded piece of work
  //   Model model() const;  usable after any step
  template <class Trainer, class... Inputs>
  Methods<typename Trainer::Model> algorithm(const char* name, Role role, Names inputNames,
                                             const char* help) {
    using Options = typename Trainer::Options;
    using Model = typename Trainer::Model;
    Algorithm& added = addAlgorithm(name, role, help);
    added.options = Codec<Options>::type();
    added.model = Codec<Model>::type();
    added.inputs = nameParameters(inputNames, {Codec<Inputs>::type()...});
    added.makeTrainer = &TrainerAdapter<Trainer>::template make<Inputs...>;
    added.makeModel = &ModelAdapter<Model>::template make<Options>;
    return Methods<Model>(added);
  }

  template <class Result, class... Arguments>
  void function(const char* name, Result (*target)(Arguments...), Names names, const char* help) {
    functions_.push_back(makeFunction<Result, Arguments...>(
        name, names, help, [target](AnyModel*, auto&&... arguments) {
          return target(std::forward<decltype(arguments)>(arguments)...);
        }));
  }

  const std::deque<Algorithm>& algorithms() const { return algorithms_; }
  const std::vector<Function>& functions() const { return functions_; }
  const Algorithm& findAlgorithm(const std::string& name) const;
  const Function& findFunction(const std::string& name) const;

 private:
  Algorithm& addAlgorithm(const char* name, Role role, const char* help);

  std::deque<Algorithm> algorithms_;
  std::vector<Function> functions_;
};

// Every algorithm and function of the library. The list is in catalogue.cpp.
const Registry& catalogue();

}  // namespace occam
