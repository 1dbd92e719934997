#pragma once

namespace occam {

class Registry;

void registerPlaneFeatures(Registry& registry);

}  // namespace occam
