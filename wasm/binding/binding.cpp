// The one binding. It names no algorithm: src/engine/binding.ts has its interface.

#include <emscripten/bind.h>
#include <emscripten/emscripten.h>
#include <emscripten/heap.h>

#include <cmath>
#include <new>
#include <string>

#include "occam/compose/names.h"
#include "occam/contract/registry.h"
#include "occam/contract/run.h"
#include "occam/contract/schema.h"
#include "recent.h"
#include "wire.h"

namespace occam {
namespace {

using emscripten::val;

struct CachedModel {
  const Algorithm* algorithm;
  std::unique_ptr<AnyModel> model;
};

constexpr size_t maxRuns = 64;
constexpr double cacheBytes = 64e6;

Recent<Run>& runs() {
  static Recent<Run> live({.fewest = 4, .most = maxRuns, .bytes = 128e6});
  return live;
}

Recent<CachedModel>& models() {
  static Recent<CachedModel> cache({.fewest = 2, .most = 16, .bytes = cacheBytes});
  return cache;
}

Run& findRun(double key) {
  if (Run* run = runs().find(key)) return *run;
  fail(ErrorCode::Expired,
       "This run of steps() was let go, since too many newer ones were left "
       "unfinished. Up to ",
       maxRuns, " can be open at once, and fewer on large data.");
}

Value::List listFrom(const val& wire) { return std::move(fromJs(wire).as<Value::List>()); }

// Sends a model's values out, and keeps the model for the queries that are likely to follow.
val publish(double key, CachedModel cached) {
  const SentModel sent = sendModel(*cached.model, cached.algorithm->name);
  models().add(key, std::move(cached), sent.bytes);
  return sent.fields;
}

val schema() { return toJs(schemaOf(catalogue())); }

val resolveOptions(const std::string& name, const val& options) {
  return toJs(algorithmNamed(name).resolveOptions(fromJs(options)));
}

val callFunction(const std::string& name, const val& arguments) {
  return toJs(catalogue().findFunction(name).call(nullptr, listFrom(arguments)));
}

val start(double key, const std::string& name, const val& options, const val& wireInputs) {
  Value inputs = fromJs(wireInputs);
  const double bytes = inputs.byteCount();
  // A large job needs the room, and costs more than copying a model in again.
  if (bytes > cacheBytes / 2) models().clear();
  const Algorithm& algorithm = algorithmNamed(name);
  runs().add(key, Run(algorithm, fromJs(options), std::move(inputs.as<Value::List>())), bytes);
  return val::null();
}

// Takes one step, and more until the time is up.
val advance(double key, double milliseconds) {
  Run& run = findRun(key);
  const bool isTimed = std::isfinite(milliseconds);
  const double deadline = isTimed ? emscripten_get_now() + milliseconds : 0;
  do {
    run.step();
  } while (run.isRunning() && (!isTimed || emscripten_get_now() < deadline));

  val metrics = val::object();
  for (const Metric& metric : run.latest().metrics) metrics.set(metric.name, metric.value);
  val progress = val::object();
  progress.set("step", run.stepCount());
  progress.set("phase", run.latest().phase);
  progress.set("metrics", metrics);
  progress.set("status", toJs(Codec<Status>::encode(run.latest().status)));
  return progress;
}

val retune(double key, const val& options) {
  if (Run* run = runs().find(key)) run->retune(fromJs(options));
  return val::null();
}

val snapshot(double runKey, double modelKey) {
  const Run& run = findRun(runKey);
  val result = val::object();
  result.set("warnings", toJs(Codec<std::vector<Warning>>::encode(run.warnings())));
  CachedModel cached{&run.algorithm(), run.model()};
  // The copy that goes out can then use the room of the trainer and its data.
  if (!run.isRunning()) runs().remove(runKey);
  result.set("fields", publish(modelKey, std::move(cached)));
  return result;
}

void stop(double key) { runs().remove(key); }

bool holds(double key) { return models().find(key) != nullptr; }

val restore(double key, const std::string& name, const val& options, const val& wireFields) {
  Value fields = fromJs(wireFields);
  const double bytes = fields.byteCount();
  const Algorithm& algorithm = algorithmNamed(name);
  models().add(key, {&algorithm, algorithm.restore(fromJs(options), std::move(fields))}, bytes);
  return val::null();
}

CachedModel& findModel(double key) {
  if (CachedModel* cached = models().find(key)) return *cached;
  throw std::logic_error("A model must be restored before it is used.");
}

val query(double key, const std::string& method, const val& arguments) {
  const CachedModel& cached = findModel(key);
  return toJs(cached.algorithm->method(method).call(cached.model.get(), listFrom(arguments)));
}

val update(double key, double newKey, const std::string& method, const val& arguments) {
  // Out of the cache first, so that a failure half-way leaves no half-changed model behind.
  CachedModel cached = std::move(findModel(key));
  models().remove(key);
  const Value answer =
      cached.algorithm->method(method).call(cached.model.get(), listFrom(arguments));
  val result = val::object();
  result.set("answer", toJs(answer));
  result.set("fields", publish(newKey, std::move(cached)));
  return result;
}

double heapBytes() { return static_cast<double>(emscripten_get_heap_size()); }

val failure(const char* code, const std::string& message) {
  val outcome = val::object();
  outcome.set("code", code);
  outcome.set("message", message);
  return outcome;
}

val outOfMemory() {
  models().clear();
  return failure("out-of-memory", "Occam ran out of memory. Use less data or a smaller model.");
}

// Errors cross as values: an exception that reached JavaScript would leak stack.
template <auto function>
struct Guarded;

template <class... Arguments, val (*function)(Arguments...)>
struct Guarded<function> {
  static val call(Arguments... arguments) {
    try {
      val outcome = val::object();
      outcome.set("value", function(arguments...));
      return outcome;
    } catch (const Error& error) {
      return failure(nameOf(error.code()), error.what());
    } catch (const std::bad_alloc&) {
      return outOfMemory();
    } catch (const std::length_error&) {
      return outOfMemory();
    } catch (const std::exception& error) {
      return failure("internal", error.what());
    }
  }
};

}  // namespace

EMSCRIPTEN_BINDINGS(occam) {
  using emscripten::function;
  function("schema", &Guarded<schema>::call);
  function("resolveOptions", &Guarded<resolveOptions>::call);
  function("callFunction", &Guarded<callFunction>::call);
  function("start", &Guarded<start>::call);
  function("advance", &Guarded<advance>::call);
  function("retune", &Guarded<retune>::call);
  function("snapshot", &Guarded<snapshot>::call);
  function("restore", &Guarded<restore>::call);
  function("query", &Guarded<query>::call);
  function("update", &Guarded<update>::call);
  function("stop", &stop);
  function("holds", &holds);
  function("heapBytes", &heapBytes);
}

}  // namespace occam
