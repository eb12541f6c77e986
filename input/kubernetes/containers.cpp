#include "input/kubernetes/containers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdint>

#include "input/kubernetes/fields.hpp"
#include "input/text/quantity.hpp"

namespace podfit::input {
namespace {

constexpr std::int64_t kHighestPort = 65535;
constexpr std::array kStandardResources{resource::kCpu, resource::kMemory, resource::kEphemeralStorage};
constexpr std::array kProtocols{"TCP", "UDP", "SCTP"};

void warn_about_name(Value amount) {
  const std::string_view name = amount.key();
  if (name.find('/') != std::string_view::npos || name.starts_with(resource::kHugePagesPrefix)) return;
  if (std::ranges::find(kStandardResources, name) != kStandardResources.end()) return;
  amount.warn(fmt::format("Kubernetes has no resource {}{}", quote(name), spelling_hint(name, kStandardResources)));
}

// Few machines have a hundred cores, while a round hundred is the commonest figure in millicores.
void warn_about_cores(Value written, Quantity amount) {
  const std::int64_t cores = parse_int64(written.text()).value_or(0);
  if (amount >= Quantity::from_units(100) && (cores >= 500 || (cores > 0 && cores % 50 == 0))) {
    written.warn(fmt::format("{0} means {0} whole CPUs; did you mean {0}m?", cores));
  }
}

void warn_about_bytes(Value written, Quantity amount) {
  constexpr Quantity kTooSmall = Quantity::from_units(1 << 16);
  const std::string_view text = written.text();
  const bool is_tiny = amount > Quantity() && amount < kTooSmall;
  if (is_tiny && text.ends_with('m')) {
    written.warn(
        fmt::format("{} means thousandths of a byte; did you mean {}Mi?", text, text.substr(0, text.size() - 1)));
  } else if (is_tiny && parse_int64(text)) {
    written.warn(fmt::format("{0} means {0} bytes; did you mean {0}Mi?", text));
  } else if (amount.millis() % 1000 != 0) {
    written.warn(fmt::format("{} is not a whole number of bytes", quote(text)));
  }
}

std::int32_t read_port_number(Value number) {
  return number ? static_cast<std::int32_t>(number.integer_within(0, kHighestPort)) : 0;
}

ContainerPort read_port(Value port) {
  port.expect_keys({"containerPort", "name", "protocol", "hostPort", "hostIP"});
  return {.container_port = read_port_number(port["containerPort"]),
          .host_port = read_port_number(port["hostPort"]),
          .protocol = static_cast<Protocol>(port["protocol"].one_of({"TCP", "UDP", "SCTP", ""}) % kProtocols.size()),
          .host_ip = port["hostIP"].string()};
}

void write_port(Emitter& out, const ContainerPort& port) {
  out.field("containerPort", port.container_port);
  if (port.host_port != 0) out.field("hostPort", port.host_port);
  if (port.protocol != Protocol::Tcp) out.field("protocol", kProtocols.at(static_cast<std::size_t>(port.protocol)));
  write_text(out, "hostIP", port.host_ip);
}

}  // namespace

ResourceList read_demand(Value map) {
  ResourceList demand = read_resources(map);
  for (const Value amount : map.members()) {
    const std::string_view name = amount.key();
    warn_about_name(amount);
    if (!amount) amount.warn("there is no amount, so it is 0");
    if (name == resource::kCpu) warn_about_cores(amount, demand.get(name));
    if (name == resource::kMemory || name == resource::kEphemeralStorage) warn_about_bytes(amount, demand.get(name));
  }
  return demand;
}

Container read_container(Value container) {
  // clang-format off
  container.expect_keys({
      "name", "image", "resources", "ports", "env", "args", "command", "imagePullPolicy", "volumeMounts",
      "terminationMessagePath", "terminationMessagePolicy", "securityContext", "livenessProbe", "readinessProbe",
      "startupProbe", "envFrom", "lifecycle", "restartPolicy", "restartPolicyRules", "resizePolicy", "volumeDevices",
      "workingDir", "stdin", "stdinOnce", "tty"});
  // clang-format on
  const Value resources = container["resources"];
  resources.expect_keys({"requests", "limits", "claims"});
  return {.name = container["name"].string(),
          .requests = read_demand(resources["requests"]),
          .limits = read_demand(resources["limits"]),
          .ports = container["ports"].list_of(read_port)};
}

Container read_init_container(Value container) {
  Container init = read_container(container);
  init.sidecar = container["restartPolicy"].one_of({"Always", "OnFailure", "Never", ""}) == 0;
  return init;
}

void write_requests_and_limits(Emitter& out, const ResourceList& requests, const ResourceList& limits) {
  if (requests.empty() && limits.empty()) return;
  out.key("resources").begin_map();
  write_resources(out, "requests", requests);
  write_resources(out, "limits", limits);
  out.end();
}

void write_containers(Emitter& out, std::string_view key, const std::vector<Container>& containers) {
  write_maps(out, key, containers, Layout::Block, [&](const Container& container) {
    write_text(out, "name", container.name);
    if (container.sidecar) out.field("restartPolicy", "Always");
    write_requests_and_limits(out, container.requests, container.limits);
    write_maps(out, "ports", container.ports, Layout::Inline,
               [&](const ContainerPort& port) { write_port(out, port); });
  });
}

}  // namespace podfit::input
