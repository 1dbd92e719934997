#include "occam/margins/examples.h"

namespace occam {

Index countOf(const Examples& X) {
  const auto* texts = std::get_if<Texts>(&X);
  return texts ? texts->size() : std::get<Features>(X).rows();
}

const Matrix* denseRowsOf(const Examples& X) {
  const auto* features = std::get_if<Features>(&X);
  return features ? features->dense() : nullptr;
}

Examples selectFrom(const Examples& X, std::span<const int> rows) {
  if (const auto* texts = std::get_if<Texts>(&X)) {
    Texts chosen;
    for (const int row : rows) chosen.add((*texts)[row]);
    return chosen;
  }
  if (const Matrix* dense = denseRowsOf(X)) {
    Matrix chosen(std::ssize(rows), dense->cols());
    for (Index i = 0; i < chosen.rows(); ++i) chosen.row(i) = dense->row(rows[i]);
    return Features(std::move(chosen));
  }
  const Features& features = std::get<Features>(X);
  Sparse chosen{features.cols()};
  for (const int row : rows) {
    features.forEachIn(row, [&](int column, double value) { chosen.add(column, value); });
    chosen.endRow();
  }
  return Features(std::move(chosen));
}

}  // namespace occam
