#pragma once

namespace occam {

// Whether the registry keeps each declaration's line of help. catalogue.cpp sets it. Where it is
// false, the linker drops the words, which the generated classes and reference already hold.
extern const bool keepsHelp;

}  // namespace occam
