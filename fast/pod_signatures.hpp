// The signatures of the model's values: every field that scheduling reads. Only another of these may follow one.
#pragma once

#include "fast/signature.hpp"
#include "model/pod.hpp"
#include "model/settings.hpp"

namespace podfit::fast {

// Those that a term lists or selects.
void sign_namespaces(Signature& signature, const PodAffinityTerm& term);
// The required terms.
void sign_anti_affinity(Signature& signature, const PodSpec& spec);
void sign_tolerations(Signature& signature, const std::vector<Toleration>& tolerations);
// The node selector and the required node affinity.
void sign_required_nodes(Signature& signature, const PodSpec& spec);
// Those, and the preferred node affinity.
void sign_node_terms(Signature& signature, const PodSpec& spec);
// The spread constraints and the pod affinity and anti-affinity terms, less the preferred terms if they are ignored.
void sign_topology_rules(Signature& signature, const PodTemplate& shape, PreferencePolicy policy);
// The namespace, the labels and all of the above.
void sign_pod(Signature& signature, const Pod& pod, PreferencePolicy policy);

}  // namespace podfit::fast
