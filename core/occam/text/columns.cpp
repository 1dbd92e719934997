#include "occam/text/columns.h"

namespace occam {

void renumberColumns(Sparse& rows, const std::vector<int>& newColumn, Index columnCount) {
  int read = 0;
  int written = 0;
  for (int& rowEnd : rows.indptr) {
    for (const int end = rowEnd; read < end; ++read) {
      const int column = newColumn[rows.indices[read]];
      rows.indices[written] = column;
      rows.data[written] = rows.data[read];
      written += column >= 0;
    }
    rowEnd = written;
  }
  rows.indices.resize(written);
  rows.data.resize(written);
  rows.cols = columnCount;
}

}  // namespace occam
