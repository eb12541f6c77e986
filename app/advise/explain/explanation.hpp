// Why pods are stuck, or went where they did, as data. Objects go by Kind/name or Kind/namespace/name.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/result.hpp"
#include "model/snapshot.hpp"

namespace podfit::advise {

// How many instance types are left after one more demand.
struct FunnelStep {
  std::string after;
  std::size_t types = 0;
};

// A pod and the daemons beside it, against the type that has the most room for them.
struct Arithmetic {
  struct Demand {
    std::string object;
    Quantity amount;
  };

  std::string resource;
  std::string instance_type;
  std::vector<Demand> demands;
  Quantity allocatable;
};

// What keeps a pod from a new node of some pools.
struct PoolVerdict {
  std::vector<std::string> pools;
  std::string text;
  std::vector<std::string> objects;  // at fault, beside the pod and the pools
  std::vector<FunnelStep> funnel;
  std::optional<Arithmetic> arithmetic;
};

// The kinds of edit, in the order in which they are tried where the cause suggests none.
enum class Remedy : std::uint8_t {
  RaiseLimit,
  AddToleration,
  WidenPool,
  DropNodeRule,
  SoftenSpread,
  SoftenAffinity,
  DropHostPort,
  LowerMinValues,
  LowerRequest,
};
std::string_view to_string(Remedy remedy);

struct Edit {
  std::string advice;
  std::function<void(Snapshot&)> apply;
};

// An edit, and what solving again with it gave.
struct Fix {
  Remedy remedy = Remedy::RaiseLimit;
  Edit edit;
  std::vector<PodId> placed;  // of the cause's pods; never none
  std::size_t displaced = 0;  // pods that had a node before, and have none with it
  std::int64_t added_nodes = 0;
  double added_hourly_cost = 0;
};

// Pods that are left over for the same cause. The detail is that of the first.
struct Cause {
  Reason reason = Reason::NoUsablePool;
  std::vector<PodId> pods;
  std::vector<std::string> owners;
  std::string text;
  std::vector<std::string> objects;         // at fault, beside the owners
  std::vector<PoolVerdict> pools;           // the nearest first
  std::vector<std::string> existing_nodes;  // how many refuse the pod, and why
  std::vector<std::string> notes;
  std::vector<Fix> fixes;
  bool search_cut_short = false;  // some edits were not tried
};

// Why one pod went where it did.
struct Route {
  PodId pod = 0;
  std::string node;
  std::vector<std::string> steps;
  std::vector<PoolVerdict> pools_passed_over;
  std::vector<FunnelStep> funnel;
  std::vector<std::string> dropped;  // preferences and terms, in the order of P46
};

// Something that a live cluster says of itself, or that sets pods outside the plan.
struct Observation {
  std::string code;  // a documented, fixed word
  std::vector<std::string> objects;
  std::string text;
};

struct Explanation {
  std::size_t scheduled = 0;  // of the pods asked about, like the next
  std::size_t left_over = 0;
  std::vector<Observation> observations;
  std::vector<Cause> causes;  // the most pods first
  std::optional<Route> route;
};

}  // namespace podfit::advise
