#pragma once

namespace occam {

class Registry;

// Seeded data in the shapes that a course teaches with.
void registerShapes(Registry& registry);
void registerGaussians(Registry& registry);
void registerCurve(Registry& registry);
void registerDrift(Registry& registry);
void registerScenarios(Registry& registry);

}  // namespace occam
