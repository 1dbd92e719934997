#pragma once

#include <algorithm>
#include <list>
#include <utility>

namespace occam {

// Holds the most recently used items, and lets the rest go. JavaScript cannot tell us when it has
// dropped a model or an iterator, so this is what keeps the heap flat.
template <class Item>
class Recent {
 public:
  struct Limits {
    // This many are kept whatever their size.
    size_t fewest;
    size_t most;
    double bytes;
  };

  explicit Recent(Limits limits) : limits_(limits) {}

  Item* find(double key) {
    const auto found = std::ranges::find(entries_, key, &Entry::key);
    if (found == entries_.end()) return nullptr;
    entries_.splice(entries_.begin(), entries_, found);
    return &found->item;
  }

  void add(double key, Item item, double bytes) {
    entries_.push_front({key, bytes, std::move(item)});
    double total = 0;
    for (const Entry& entry : entries_) total += entry.bytes;
    while (entries_.size() > limits_.most ||
           (entries_.size() > limits_.fewest && total > limits_.bytes)) {
      total -= entries_.back().bytes;
      entries_.pop_back();
    }
  }

  void remove(double key) {
    entries_.remove_if([=](const Entry& entry) { return entry.key == key; });
  }
  void clear() { entries_.clear(); }

 private:
  struct Entry {
    double key;
    double bytes;
    Item item;
  };

  Limits limits_;
  std::list<Entry> entries_;
};

}  // namespace occam
