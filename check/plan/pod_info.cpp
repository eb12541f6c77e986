#include "check/plan/pod_info.hpp"

#include <algorithm>
#include <map>

#include "model/well_known.hpp"

namespace podfit::check {
namespace {

std::string driver_of(const StorageClass& storage_class) {
  std::string_view driver = storage_class.provisioner;
  for (const well_known::InTreePlugin& plugin : well_known::kInTreePlugins) {
    if (plugin.provisioner == storage_class.provisioner) driver = plugin.csi_driver;
  }
  return std::string(driver);
}

std::vector<Requirements> offers_of(const std::vector<NodeSelectorTerm>& terms, const LabelKeys& keys) {
  std::vector<Requirements> offers;
  for (const NodeSelectorTerm& term : terms) {
    if (!term.match_expressions.empty()) offers.push_back(keys.read(term.match_expressions));
  }
  return offers;
}

Claim read_claim(const std::string& ns, const std::string& name, const LabelKeys& keys, const Storage& storage) {
  Claim claim{name, storage.claim(ns, name)};
  if (claim.object == nullptr) return claim;
  if (claim.object->volume_name.empty()) {
    const StorageClass* storage_class = storage.class_of(*claim.object);
    claim.resolved = storage_class != nullptr || claim.object->storage_class.value_or("").empty();
    if (storage_class == nullptr) return claim;
    claim.driver = driver_of(*storage_class);
    claim.offers = offers_of(storage_class->allowed_topologies, keys);
  } else if (const PersistentVolume* volume = storage.volume_of(*claim.object)) {
    claim.resolved = true;
    claim.driver = volume->csi_driver;
    if (volume->required_node_terms) claim.offers = offers_of(*volume->required_node_terms, keys);
    if (volume->source == VolumeSource::Local || volume->source == VolumeSource::HostPath) {
      for (Requirements& offer : claim.offers) offer.erase(label::kHostname);
    }
  }
  return claim;
}

// P5: a container that is being resized counts at the most that it has or may get.
ResourceList pod_request(const PodSet& pod) {
  if (pod.status.containers.empty()) return spec_request(pod.shape->spec);
  PodSpec spec = pod.shape->spec;
  const auto resize = [&](Container& container) {
    const auto status = std::ranges::find(pod.status.containers, container.name, &ContainerStatus::name);
    if (status == pod.status.containers.end()) return;
    if (pod.status.resize_infeasible) container.requests = {};
    raise_to(container.requests, status->requests);
    raise_to(container.requests, status->allocated);
  };
  std::ranges::for_each(spec.containers, resize);
  for (Container& container : spec.init_containers) {
    if (container.sidecar) resize(container);
  }
  return spec_request(spec);
}

// P32: of the pod defaults, only a container's limit stands in for its request.
ResourceList template_request(PodSpec spec) {
  for (std::vector<Container>* containers : {&spec.containers, &spec.init_containers}) {
    for (Container& container : *containers) {
      for (const auto& [name, limit] : container.limits) {
        if (!container.requests.contains(name)) container.requests[name] = limit;
      }
    }
  }
  return spec_request(spec);
}

enum class UnsupportedTerms : std::uint8_t { NeverHold, ReadAsWritten };

std::vector<Requirements> options_of(const Labels& node_selector, const PodSpec& terms_from,
                                     UnsupportedTerms unsupported_terms, const LabelKeys& keys) {
  const Requirements selector = keys.read(node_selector);
  if (!terms_from.required_node_terms || terms_from.required_node_terms->empty()) return {selector};
  std::vector<Requirements> options;
  for (const NodeSelectorTerm& term : *terms_from.required_node_terms) {
    if (unsupported_terms == UnsupportedTerms::NeverHold &&
        (term.match_expressions.empty() || !term.match_fields.empty()))
      continue;
    narrow(options.emplace_back(selector), keys.read(term.match_expressions));
  }
  return options;
}

std::vector<std::string> optional_keys_of(const PodInfo& pod, const LabelKeys& keys) {
  std::vector<std::string> found;
  const auto collect = [&](const Requirements& set) {
    for (const auto& [key, constraint] : set) {
      if (constraint.may_be_absent) found.push_back(key);
    }
  };
  std::ranges::for_each(pod.options, collect);
  for (const Claim& claim : pod.claims) std::ranges::for_each(claim.offers, collect);
  for (const auto& preferred : pod.shape->spec.preferred_node_terms)
    collect(keys.read(preferred.term.match_expressions));
  return found;
}

// What follows from the template alone.
PodInfo read_template(const PodTemplate& shape, const LabelKeys& keys) {
  const PodSpec& spec = shape.spec;
  return {.shape = &shape,
          .request = spec_request(spec),
          .ports = host_ports(spec),
          .options = options_of(spec.node_selector, spec, UnsupportedTerms::NeverHold, keys)};
}

// `info` is that of its template.
PodInfo read_pod(const PodSet& pod, PodInfo info, const LabelKeys& keys, const Storage& storage) {
  info.meta = &pod.meta;
  if (!pod.status.containers.empty()) info.request = pod_request(pod);
  for (const std::string& claim : pod.claims) info.claims.push_back(read_claim(pod.meta.ns, claim, keys, storage));
  info.optional_keys = optional_keys_of(info, keys);
  return info;
}

// P77: of the pods that it controls, the latest, and then the smallest name.
const PodSet* newest_pod(const DaemonSet& daemon_set, const std::vector<const PodSet*>& daemon_pods) {
  const PodSet* newest = nullptr;
  for (const PodSet* pod : daemon_pods) {
    const auto controls = [&](const OwnerReference& owner) {
      return owner.controller && refers_to(owner, "DaemonSet", daemon_set.meta);
    };
    if (pod->meta.ns != daemon_set.meta.ns || std::ranges::none_of(pod->meta.owners, controls)) continue;
    if (newest == nullptr || pod->meta.created > newest->meta.created ||
        (pod->meta.created == newest->meta.created && pod->meta.name < newest->meta.name)) {
      newest = pod;
    }
  }
  return newest;
}

PodInfo read_daemon(const DaemonSet& daemon_set, const PodSet* pod, const LabelKeys& keys) {
  const PodSpec& written = daemon_set.shape->spec;
  PodInfo info{.meta = &daemon_set.meta, .shape = pod != nullptr ? pod->shape.get() : daemon_set.shape.get()};
  const PodSpec& spec = info.shape->spec;
  info.request = pod != nullptr ? pod_request(*pod) : template_request(written);
  info.ports = host_ports(spec);
  info.options = options_of(spec.node_selector, written.required_node_terms ? written : spec,
                            UnsupportedTerms::ReadAsWritten, keys);
  return info;
}

bool is_wildcard(const std::string& address) { return address.empty() || address == "0.0.0.0" || address == "::"; }

}  // namespace

PodInfos::PodInfos(const Problem& problem, const LabelKeys& keys, const Storage& storage) {
  std::map<std::string_view, std::vector<const PodSet*>> by_daemon_set;
  std::map<std::pair<const PodTemplate*, std::string_view>, PodInfo> templates;
  pods.reserve(problem.pods.size());
  for (const PodSet& pod : problem.pods) {
    const auto [entry, is_new] = templates.try_emplace({pod.shape.get(), pod.meta.ns});
    if (is_new) {
      entry->second = read_template(*pod.shape, keys);
      entry->second.kind = kinds.size();
    }
    pods.push_back(read_pod(pod, entry->second, keys, storage));
    if (is_new) kinds.push_back(&pods.back());
    pods.back().id = pods.size() - 1;
    for (const OwnerReference& owner : pod.meta.owners) {
      if (owner.kind == "DaemonSet") by_daemon_set[owner.name].push_back(&pod);
    }
  }
  for (const DaemonSet& daemon_set : problem.daemon_sets) {
    PodInfo daemon = read_daemon(daemon_set, newest_pod(daemon_set, by_daemon_set[daemon_set.meta.name]), keys);
    if (!daemon.shape->spec.uses_dra) daemons.push_back(std::move(daemon));
  }
  for (PodInfo& daemon : daemons) {
    daemon.kind = kinds.size();
    kinds.push_back(&daemon);
  }
}

bool has_owner(const Metadata& meta, std::string_view api_version, std::string_view kind) {
  return std::ranges::any_of(
      meta.owners, [&](const OwnerReference& owner) { return owner.api_version == api_version && owner.kind == kind; });
}

bool tolerates(const PodSpec& spec, const Taint& taint) {
  return std::ranges::any_of(spec.tolerations, [&](const Toleration& toleration) { return covers(toleration, taint); });
}

const Taint* barring_taint(const PodSpec& spec, const std::vector<Taint>& taints) {
  for (const Taint& taint : taints) {
    if (taint.effect != Effect::PreferNoSchedule && !tolerates(spec, taint)) return &taint;
  }
  return nullptr;
}

const ContainerPort* clash(const HostPorts& wanted, const HostPorts& taken) {
  for (const ContainerPort* a : wanted) {
    for (const ContainerPort* b : taken) {
      if (a->host_port != b->host_port || a->protocol != b->protocol) continue;
      if (a->address == b->address || is_wildcard(a->address) || is_wildcard(b->address)) return a;
    }
  }
  return nullptr;
}

std::string shortage(const ResourceList& demand, const ResourceList& supply) {
  for (const auto& [name, amount] : demand) {
    if (amount > supply.get(name)) return describe_shortage(name, amount, supply.get(name));
  }
  for (const auto& [name, amount] : supply) {
    if (amount < Quantity()) return describe_shortage(name, Quantity(), amount);
  }
  return {};
}

}  // namespace podfit::check
