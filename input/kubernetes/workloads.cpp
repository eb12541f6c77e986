#include <cstdint>
#include <utility>

#include "input/kubernetes/fields.hpp"
#include "input/kubernetes/objects.hpp"
#include "input/kubernetes/pod_template.hpp"

namespace podfit::input {
namespace {

std::optional<std::int32_t> read_count(Value count) { return count.optional_integer<std::int32_t>(0); }

// Fills in a Workload or a DaemonSet. `spec` is the map that has the `template`.
template <class Controller>
Controller read_controller(Value object, Value spec, Reading& reading) {
  expect_spec_and_status(object);
  const Value written = spec["template"];
  written.expect_keys({"metadata", "spec"});
  expect_metadata_keys(written["metadata"]);
  return {.meta = read_metadata(object, Scope::Namespaced),
          .shape = reading.templates.share(read_pod_template(written)),
          .node_name = written["spec"]["nodeName"].string()};
}

Workload& add_workload(WorkloadKind kind, Value object, Value spec, Reading& reading) {
  auto workload = read_controller<Workload>(object, spec, reading);
  workload.kind = kind;
  workload.conditions = read_conditions(object["status"]["conditions"]);
  workload.pods_before = static_cast<std::uint32_t>(reading.snapshot.pods.size());
  return reading.snapshot.workloads.emplace_back(std::move(workload));
}

Workload& add_replicated(WorkloadKind kind, Value object, Reading& reading) {
  Workload& workload = add_workload(kind, object, object["spec"], reading);
  workload.replicas = read_count(object["spec"]["replicas"]);
  return workload;
}

Workload& add_job(WorkloadKind kind, Value object, Value spec, Reading& reading) {
  spec.expect_keys({"template", "selector", "parallelism", "completions", "completionMode", "suspend", "backoffLimit",
                    "backoffLimitPerIndex", "activeDeadlineSeconds", "managedBy", "manualSelector", "maxFailedIndexes",
                    "podFailurePolicy", "podReplacementPolicy", "successPolicy", "ttlSecondsAfterFinished"});
  Workload& job = add_workload(kind, object, spec, reading);
  job.replicas = read_count(spec["parallelism"]);
  job.completions = read_count(spec["completions"]);
  job.suspended = spec["suspend"].boolean();
  return job;
}

ClaimTemplate read_claim_template(Value claim) {
  return {claim.required("metadata").required("name").string(),
          read_optional_string(claim["spec"]["storageClassName"])};
}

void write_claim_template(Emitter& out, const ClaimTemplate& claim) {
  out.key("metadata").begin_map().field("name", claim.name).end().key("spec").begin_map();
  if (claim.storage_class) out.field("storageClassName", *claim.storage_class);
  out.end();
}

void write_template(Emitter& out, const PodTemplate& shape, std::string_view node_name) {
  out.key("template").begin_map().key("metadata").begin_map();
  write_labels(out, "labels", shape.labels);
  write_labels(out, "annotations", annotations_of(shape));
  write_pod_spec(out.end(), shape.spec, node_name);
  out.end();
}

void write_replicated_spec(Emitter& out, const Workload& workload) {
  if (workload.replicas) out.field("replicas", *workload.replicas);
  write_selector(out, "selector", LabelSelector{workload.shape->labels});
  write_template(out, *workload.shape, workload.node_name);
  write_maps(out, "volumeClaimTemplates", workload.claim_templates, Layout::Inline,
             [&](const ClaimTemplate& claim) { write_claim_template(out, claim); });
}

void write_job_spec(Emitter& out, const Workload& job) {
  const bool is_cron = job.kind == WorkloadKind::CronJob;
  write_flag(out, "suspend", job.suspended);
  if (is_cron) out.field("schedule", "@hourly").key("jobTemplate").begin_map().key("spec").begin_map();
  if (job.replicas) out.field("parallelism", *job.replicas);
  if (job.completions) out.field("completions", *job.completions);
  write_template(out, *job.shape, job.node_name);
  if (is_cron) out.end().end();
}

}  // namespace

void read_deployment(Value object, Reading& reading) {
  object["spec"].expect_keys({"template", "selector", "replicas", "strategy", "minReadySeconds", "paused",
                              "progressDeadlineSeconds", "revisionHistoryLimit"});
  add_replicated(WorkloadKind::Deployment, object, reading);
}

void read_replica_set(Value object, Reading& reading) {
  object["spec"].expect_keys({"template", "selector", "replicas", "minReadySeconds"});
  add_replicated(WorkloadKind::ReplicaSet, object, reading);
}

void read_stateful_set(Value object, Reading& reading) {
  const Value spec = object["spec"];
  spec.expect_keys({"template", "selector", "replicas", "volumeClaimTemplates", "serviceName", "updateStrategy",
                    "minReadySeconds", "ordinals", "persistentVolumeClaimRetentionPolicy", "podManagementPolicy",
                    "revisionHistoryLimit"});
  if (const Value start = spec["ordinals"]["start"]; start.integer() != 0) {
    start.warn("this is ignored: missing replicas are numbered from 0");
  }
  add_replicated(WorkloadKind::StatefulSet, object, reading).claim_templates =
      spec["volumeClaimTemplates"].list_of(read_claim_template);
}

void read_job(Value object, Reading& reading) {
  Workload& job = add_job(WorkloadKind::Job, object, object["spec"], reading);
  job.succeeded = read_count(object["status"]["succeeded"]).value_or(0);
  job.finished = is_true(job.conditions, "Complete") || is_true(job.conditions, "Failed");
}

void read_cron_job(Value object, Reading& reading) {
  const Value spec = object["spec"];
  spec.expect_keys({"jobTemplate", "schedule", "suspend", "concurrencyPolicy", "failedJobsHistoryLimit",
                    "startingDeadlineSeconds", "successfulJobsHistoryLimit", "timeZone"});
  spec["jobTemplate"].expect_keys({"metadata", "spec"});
  add_job(WorkloadKind::CronJob, object, spec["jobTemplate"]["spec"], reading).suspended |= spec["suspend"].boolean();
}

void read_daemon_set(Value object, Reading& reading) {
  object["spec"].expect_keys({"template", "selector", "updateStrategy", "minReadySeconds", "revisionHistoryLimit"});
  reading.snapshot.daemon_sets.push_back(read_controller<DaemonSet>(object, object["spec"], reading));
}

void write_object(Emitter& out, const Workload& workload) {
  const bool is_job = workload.kind == WorkloadKind::Job || workload.kind == WorkloadKind::CronJob;
  begin_object(out, is_job ? "batch/v1" : "apps/v1", to_string(workload.kind), workload.meta);
  out.key("spec").begin_map();
  is_job ? write_job_spec(out, workload) : write_replicated_spec(out, workload);
  out.end();

  std::vector<Condition> conditions = workload.conditions;
  if (workload.finished && !is_true(conditions, "Complete") && !is_true(conditions, "Failed")) {
    conditions.push_back({"Complete", "True"});
  }
  if (workload.succeeded != 0 || !conditions.empty()) {
    out.key("status").begin_map();
    if (workload.succeeded != 0) out.field("succeeded", workload.succeeded);
    write_conditions(out, conditions);
    out.end();
  }
  out.end();
}

void write_object(Emitter& out, const DaemonSet& daemon_set) {
  begin_object(out, "apps/v1", "DaemonSet", daemon_set.meta);
  write_selector(out.key("spec").begin_map(), "selector", LabelSelector{daemon_set.shape->labels});
  write_template(out, *daemon_set.shape, daemon_set.node_name);
  out.end().end();
}

}  // namespace podfit::input
