// K5 to K11: the filters that look at one node alone.
#pragma once

#include "ref/estimate/filters.hpp"

namespace podfit::ref::scheduler {

bool cordon_allows(const Host& host, const PodSpec& spec);                              // K5
bool taints_allow(const Host& host, const PodSpec& spec);                               // K7
bool labels_allow(const Host& host, const PodSpec& spec);                               // K8
bool ports_allow(const Host& host, const Tenant& pod);                                  // K9
bool resources_allow(const Host& host, const Tenant& pod);                              // K10
bool claim_allows(const Host& host, const VolumeClaim* claim, const Cluster& cluster);  // K11

}  // namespace podfit::ref::scheduler
