#pragma once

namespace occam {

class Registry;

void registerMetrics(Registry& registry);

}  // namespace occam
