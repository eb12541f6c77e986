apiVersion: podfit/v1
kind: Case
about: Daemon pods, by owner or by annotation, get no node.
rules: [E1, E2]
args: [estimate, --literal, -f, _group.yaml]
expect:
  nodeGroups: [{nodes: [{name: workers-e-0, pods: [default/web]}], unscheduled: []}]
---
apiVersion: v1
kind: Pod
metadata: {name: owned, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: agent, controller: true}]}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: marked, annotations: {cluster-autoscaler.kubernetes.io/daemonset-pod: "true"}}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
