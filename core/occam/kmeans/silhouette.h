#pragma once

namespace occam {

class Registry;

// silhouetteSamples and silhouetteScore: how well a clustering fits, with no truth to compare with.
void registerSilhouette(Registry& registry);

}  // namespace occam
