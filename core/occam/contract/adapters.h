#pragma once

#include <memory>
#include <type_traits>
#include <utility>

#include "occam/contract/algorithm.h"
#include "occam/contract/codec.h"

// Wraps typed trainers, models and functions in the erased forms of algorithm.h.

namespace occam {

template <class Model>
struct ModelAdapter final : AnyModel {
  explicit ModelAdapter(Model&& fitted) : model(std::move(fitted)) {}
  Value encode() const override { return Codec<Model>::encode(model); }

  template <class Options>
  static std::unique_ptr<AnyModel> make([[maybe_unused]] Value&& options, Value&& fields) {
    Model model = Codec<Model>::decode(fields);
    if constexpr (requires { model.options; }) model.options = Codec<Options>::decode(options);
    model.restore();
    return std::make_unique<ModelAdapter>(std::move(model));
  }

  Model model;
};

// Decodes each argument as its type, and passes them all to `use`.
template <class... Arguments>
decltype(auto) withDecoded(Value::List& arguments, auto&& use) {
  return [&]<size_t... I>(std::index_sequence<I...>) -> decltype(auto) {
    return use(Codec<std::decay_t<Arguments>>::decode(arguments[I])...);
  }(std::index_sequence_for<Arguments...>{});
}

template <class Trainer>
class TrainerAdapter final : public AnyTrainer {
 public:
  using Options = typename Trainer::Options;
  using Model = typename Trainer::Model;

  template <class... Inputs>
  explicit TrainerAdapter(Options&& options, Inputs&&... inputs)
      : trainer_(std::move(options), std::forward<Inputs>(inputs)...) {}

  template <class... Inputs>
  static std::unique_ptr<AnyTrainer> make(Value&& options, Value::List& inputs) {
    return withDecoded<Inputs...>(inputs, [&](Inputs&&... decoded) {
      return std::make_unique<TrainerAdapter>(Codec<Options>::decode(options),
                                              std::move(decoded)...);
    });
  }

  Step step() override { return trainer_.step(); }

  std::unique_ptr<AnyModel> model() const override {
    return std::make_unique<ModelAdapter<Model>>(trainer_.model());
  }

  void retune([[maybe_unused]] Value options) override {
    if constexpr (requires { trainer_.options; }) {
      Codec<Options>::membersOf(trainer_.options).decode(std::move(options));
    }
  }

 private:
  Trainer trainer_;
};

using Names = std::initializer_list<const char*>;

std::vector<Parameter> nameParameters(Names names, std::vector<Type> types);

// `callable` takes the model, which is null for a free function, and then the arguments.
template <class Result, class... Arguments>
Function makeFunction(const char* name, Names names, const char* help, auto callable) {
  Function function{name, help, nameParameters(names, {Codec<std::decay_t<Arguments>>::type()...})};
  if constexpr (!std::is_void_v<Result>) function.result = Codec<std::decay_t<Result>>::type();
  function.invoke = [callable](AnyModel* model, Value::List& arguments) {
    return withDecoded<Arguments...>(arguments, [&](std::decay_t<Arguments>&&... decoded) {
      if constexpr (std::is_void_v<Result>) {
        callable(model, std::move(decoded)...);
        return Value();
      } else {
        return Codec<std::decay_t<Result>>::encode(callable(model, std::move(decoded)...));
      }
    });
  };
  return function;
}

}  // namespace occam
