#include "fast/plan/usable_pools.hpp"

#include <cctype>
#include <limits>
#include <tuple>

#include "fast/plan/stopwatch.hpp"
#include "fast/plan/validity.hpp"

namespace podfit::fast {
namespace {

// The labels that Karpenter gives every node of the pool. They replace any that the pool has of its own.
Labels identity_of(const NodePool& pool) {
  Labels labels;
  labels[label::kNodePool] = pool.meta.name;
  if (pool.node_class) {
    std::string key = pool.node_class->group + '/';
    for (const unsigned char c : pool.node_class->kind) key += static_cast<char>(std::tolower(c));
    labels[key] = pool.node_class->name;
  }
  return labels;
}

// What every new node of the pool starts from (P25). `common` is what those of all pools have.
State template_of(const NodePool& pool, Constraints common, Algebra& algebra) {
  const Labels identity = identity_of(pool);
  for (const auto& [key, value] : identity) common.push_back(algebra.label(key, value));
  for (const auto& [key, value] : pool.labels) {
    if (!identity.contains(key)) common.push_back(algebra.label(key, value));
  }
  for (const Requirement& requirement : pool.requirements) common.push_back(algebra.written(requirement));
  return algebra.state(std::move(common));
}

}  // namespace

UsablePools::UsablePools(Tables& tables, const std::vector<Daemon>& daemons, Reservations& reservations)
    : tables_(tables), reservations_(reservations) {
  const Stopwatch stopwatch(tables.setup_seconds);
  const std::vector<NodePool>& written = tables.problem.pools;
  const Constraints common{tables.algebra.label(label::kRegistered, "true"),
                           tables.algebra.label(label::kInitialized, "true")};
  pools_.reserve(written.size());
  for (Index index = 0; index < written.size(); ++index) {
    if (!is_usable(written[index], tables.problem.provider)) continue;
    pools_.push_back(compile(index, template_of(written[index], common, tables.algebra), daemons));
    for (const Taint& taint : written[index].taints) has_soft_taints_ |= taint.effect == Effect::PreferNoSchedule;
  }
  std::ranges::sort(pools_, std::greater{}, [&](const Pool& pool) {
    return std::tie(written[pool.index].weight, written[pool.index].meta.name);
  });
}

CatalogIndex& UsablePools::index_of(const Catalog& catalog) {
  for (CatalogIndex& index : catalogs_) {
    if (&index.catalog() == &catalog) return index;
  }
  return catalogs_.emplace_back(tables_, catalog, reservations_);
}

Pool UsablePools::compile(Index index, State pool_template, const std::vector<Daemon>& daemons) {
  Algebra& algebra = tables_.algebra;
  const NodePool& written = tables_.problem.pools[index];
  Pool pool{index, tables_.taints.add(written.taints), algebra.state(written.labels, written.requirements),
            algebra.with(pool_template, algebra.one_of(kHostname, {&kUnnamedHost, 1})), &index_of(*written.catalog)};
  pool.base = pool.catalog->serving(pool.fresh);
  const bool strict = tables_.problem.plan_settings.min_values_policy == MinValuesPolicy::Strict;
  if (pool.base.empty() || (strict && !pool.catalog->meets_min_values(pool.fresh, pool.base))) return pool;
  pool.fit = &fit_table(pool, pool_template, daemons);
  pool.base &= pool.fit->roomy();
  return pool;
}

FitTable& UsablePools::fit_table(const Pool& pool, State pool_template, const std::vector<Daemon>& daemons) {
  signature_.restart().add(static_cast<const void*>(pool.catalog));
  std::vector<DaemonReach> reaches;
  for (const Daemon& daemon : daemons) {
    Bits<Type> types;
    if (tables_.taints.tolerates(daemon.tolerance, pool.taints)) {
      for (const State option : daemon.options) {
        if (is_state(tables_.algebra.join(pool_template, option))) types |= pool.catalog->agreeing(option);
      }
    }
    signature_.add(types.first_word(), types.words());
    if (!types.empty()) reaches.push_back({&daemon, std::move(types)});
  }
  // Exact because a table is made from nothing but the catalogue and what each daemon reaches.
  const auto [id, is_new] = fit_ids_.intern(signature_);
  if (is_new) return fits_.emplace_back(tables_, *pool.catalog, reaches);
  tables_.hit(Shortcut::SharedFitTable);
  return fits_[id];
}

void UsablePools::contribute(const Pool& pool, Key key, Bits<Value>& domains) {
  const Constraint* written = tables_.algebra.find(pool.written, key);
  const CatalogIndex::Column& column = pool.catalog->column(key);
  // Where types leave the key undefined, the meet is the pool's own constraint, and even its exclusions are listed.
  if (written != nullptr && (written->finite || !column.defined)) {
    for (const Value value : written->values) domains.set(value);
    return;
  }
  for (Value value{}; value < column.index.value_count(); ++value) {
    if (column.index.holders(value).words.empty()) continue;
    if (written == nullptr || tables_.algebra.allows(*written, value)) domains.set(value);
  }
}

[[gnu::noinline]] const Bits<Value>& UsablePools::universe(Key key, Tolerance tolerance) {
  const auto [id, is_new] = universe_ids_.insert(key, tolerance, size_of(universes_));
  if (!is_new) return universes_[id];
  const Stopwatch stopwatch(tables_.setup_seconds);
  Bits<Value>& domains = universes_.emplace_back();
  for (const Pool& pool : pools_) {
    if (pool.catalog->size() == 0) continue;
    if (tolerance == kNone || tables_.taints.tolerates(tolerance, pool.taints)) contribute(pool, key, domains);
  }
  return domains;
}

Stock UsablePools::stock() const {
  Stock stock;
  for (const CatalogIndex& catalog : catalogs_) {
    for (const Offering* offering : catalog.reserved_offerings()) {
      const Reservation id = reservations_.id(*offering);
      if (id >= stock.size()) stock.resize(id + 1, std::numeric_limits<std::int64_t>::max());
      stock[id] = std::min(stock[id], reservations_.left(*offering));
    }
  }
  return stock;
}

}  // namespace podfit::fast
