apiVersion: podfit/v1
kind: Case
about: Requests for TPUs are erased.
rules: [E1]
args: [estimate, --literal, -f, _group.yaml]
expect:
  nodeGroups: [{nodes: [{name: workers-e-0, pods: [default/trainer]}], unscheduled: []}]
---
apiVersion: v1
kind: Pod
metadata: {name: trainer}
spec: {containers: [{name: app, resources: {requests: {cloud-tpus.google.com/v3: 8}}}]}
