#include <fmt/core.h>

#include "app/advise/explain/candidates.hpp"
#include "app/advise/phrases.hpp"

namespace podfit::advise {
namespace {

// A limit turned this far is removed.
constexpr std::int64_t kNoLimit = std::int64_t{1} << 40;

Edit on_pool(const NodePool& pool, std::string advice, std::function<void(NodePool&)> change) {
  return {std::move(advice), [name = pool.meta.name, change = std::move(change)](Snapshot& snapshot) {
            for (NodePool& edited : snapshot.pools) {
              if (edited.meta.name == name) change(edited);
            }
          }};
}

// To a whole number of cores, of Gi or of things.
Quantity raised(std::string_view name, Quantity limit, std::int64_t steps) {
  const Int128 step = Quantity::from_units(counts_bytes(name) ? 1 << 30 : 1).millis();
  return Quantity::from_millis((limit.millis() / step + steps) * step);
}

Edit raise_limits(const NodePool& pool, const std::vector<Dial>& dials, const std::vector<std::int64_t>& steps) {
  ResourceList limits = pool.limits;
  std::vector<std::string> changes;
  for (std::size_t i = 0; i < dials.size(); ++i) {
    const std::string& name = dials[i].resource;
    const Quantity old = limits.get(name);
    if (steps[i] == kNoLimit) {
      limits.erase(name);
      changes.push_back("remove limits." + name);
    } else if (steps[i] > 0) {
      limits[name] = raised(name, old, steps[i]);
      changes.push_back(fmt::format("raise limits.{} from {} to {}", name, format_quantity(name, old),
                                    format_quantity(name, limits[name])));
    }
  }
  return on_pool(pool, fmt::format("in {}, {}", pool_id(pool), listed(changes, changes.size())),
                 [limits](NodePool& edited) { edited.limits = limits; });
}

// The pool's requirements on each key become one `In`, with the values that its types have now and the new ones.
Edit widen(const ref::Pool& pool, const std::vector<Widening>& widening, const Provider& provider) {
  std::vector<Requirement> requirements = pool.object->requirements;
  Labels labels = pool.object->labels;
  std::vector<std::string> changes;
  for (const Widening& wider : widening) {
    const ref::Constraint now = pool.node_template.get(wider.key);
    ref::Strings values = now.finite ? now.listed : ref::Strings{};
    for (const ref::Type* type : pool.base_list) {
      for (const std::string& value : type->requirements.get(wider.key).listed) {
        if (ref::allows(now, value)) values.insert(value);
      }
    }
    values.insert(wider.values.begin(), wider.values.end());
    std::erase_if(requirements, [&](const Requirement& r) { return ref::normalised(r.key, provider) == wider.key; });
    labels.erase(wider.key);
    requirements.push_back({wider.key, Operator::In, {values.begin(), values.end()}, now.min_values});
    const bool has_values = pool.node_template.contains(wider.key) && values.size() > wider.values.size();
    changes.push_back((has_values ? "also allow " : "require ") + phrase(wider.key, ref::one_of(wider.values)));
  }
  return on_pool(*pool.object, fmt::format("in {}, {}", pool_id(*pool.object), listed(changes, changes.size())),
                 [requirements, labels](NodePool& edited) {
                   edited.requirements = requirements;
                   edited.labels = labels;
                 });
}

Edit lower_min_values(const NodePool& pool, const std::vector<Dial>& dials, const std::vector<std::int64_t>& steps) {
  std::vector<Requirement> requirements = pool.requirements;
  std::vector<std::string> changes;
  for (std::size_t i = 0; i < dials.size(); ++i) {
    const int lowered = static_cast<int>(dials[i].reach - steps[i]);
    for (Requirement& requirement : requirements) {
      if (requirement.key == dials[i].resource) requirement.min_values = std::min(requirement.min_values, lowered);
    }
    if (steps[i] == 0) continue;
    changes.push_back(
        lowered == 0 ? "remove minValues on " + dials[i].resource
                     : fmt::format("lower minValues on {} from {} to {}", dials[i].resource, dials[i].reach, lowered));
  }
  return on_pool(pool, fmt::format("in {}, {}", pool_id(pool), listed(changes, changes.size())),
                 [requirements](NodePool& edited) { edited.requirements = requirements; });
}

void add_edits_of(std::vector<Candidate>& candidates, const NodePool& pool) {
  std::vector<Dial> limits;
  for (const auto& [name, limit] : pool.limits) limits.push_back({name, kNoLimit});
  add_dialled(candidates, Remedy::RaiseLimit, limits, std::bind_front(raise_limits, std::cref(pool)));

  StringMap<int> most;
  for (const Requirement& r : pool.requirements) most[r.key] = std::max(most.get(r.key), r.min_values);
  std::vector<Dial> min_values;
  for (const auto& [key, count] : most) {
    if (count > 0) min_values.push_back({key, count});
  }
  add_dialled(candidates, Remedy::LowerMinValues, min_values, std::bind_front(lower_min_values, std::cref(pool)));
}

}  // namespace

void add_pool_edits(std::vector<Candidate>& candidates, const Diagnosis& diagnosis, const ref::Run& run) {
  for (const Obstacle& obstacle : diagnosis.obstacles) {
    const auto pool = std::ranges::find(run.pools, obstacle.pool, &ref::Pool::object);
    if (pool == run.pools.end()) continue;
    add_edits_of(candidates, *obstacle.pool);
    if (obstacle.widening.empty()) continue;
    candidates.push_back(
        fixed_edit(Remedy::WidenPool, obstacle.key, widen(*pool, obstacle.widening, run.problem.provider)));
  }
  if (diagnosis.cause.reason != Reason::NodeDiscarded) return;
  for (const ref::Pool& pool : run.pools) add_edits_of(candidates, *pool.object);
}

}  // namespace podfit::advise
