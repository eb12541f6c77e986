// Edits to manifests as they were written, so that what is handed back keeps the fields that podfit does not read.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "model/snapshot.hpp"

namespace podfit::advise {

struct Rewrite {
  std::string object;  // Kind/name or Kind/namespace/name; a Provisioner goes by NodePool
  std::function<void(Field& manifest)> change;
};

class Manifests {
 public:
  Manifests() = default;
  // Of two objects with one name, the later counts. A pool that has no manifest, as the default one, is written out.
  Manifests(const std::vector<CustomObject>& originals, const std::vector<NodePool>& pools,
            const std::string& default_namespace);

  // Null if there is none.
  const Field* find(const std::string& object) const;
  // Whether the manifest is there, and comes out different.
  bool is_changed_by(const Rewrite& rewrite) const;
  // Each object that the rewrites name, once, with them all made and without its status.
  std::vector<Field> edited(const std::vector<Rewrite>& rewrites) const;

 private:
  std::map<std::string, CustomObject> by_id_;
};

// As --apply would read them.
Snapshot read_back(const std::vector<Field>& manifests);

Field text_field(std::string text);
void set_member(Field& map, std::string_view key, Field value);
void erase_member(Field& map, std::string_view key);
// Calls `visit` on every map within, at any depth, but for those of a status.
void for_each_map(Field& field, const std::function<void(Field&)>& visit);

// Gives a pool these requirements in the place of those that it has on the key, as it spells that.
Rewrite with_requirements(const NodePool& pool, const std::string& key, const std::vector<Requirement>& instead);

}  // namespace podfit::advise
