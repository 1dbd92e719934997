#include "occam/text/bag.h"

#include <utility>

namespace occam {

void Bag::countInto(Sparse& rows, std::vector<int> ids) {
  counts_.resize(rows.cols + 1);
  int* counts = counts_.data() + 1;
  // Unknown terms look like repeats, so that the loop needs no branch.
  counts[-1] = 1;
  size_t distinct = 0;
  for (const int id : ids) {
    ids[distinct] = id;
    distinct += counts[id]++ == 0;
  }
  ids.resize(distinct);

  size_t place = rows.data.size();
  rows.indices.insert(rows.indices.end(), ids.begin(), ids.end());
  rows.data.resize(rows.indices.size());
  for (const int id : ids) rows.data[place++] = std::exchange(counts[id], 0);
  rows.endRow();
}

}  // namespace occam
