apiVersion: podfit/v1
kind: Case
about: The template gains the deprecated zone label and its marker, too late for a DaemonSet to select them.
rules: [E8]
args: [estimate, --literal, -f, _group.yaml]
expect:
  nodeGroups: [{nodes: [{name: workers-e-0, pods: [default/web]}], unscheduled: []}]
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec:
      containers: [{name: app, resources: {requests: {cpu: "1"}}}]
      nodeSelector: {failure-domain.beta.kubernetes.io/zone: a}
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  nodeSelector: {failure-domain.beta.kubernetes.io/zone: a, cluster-autoscaler.kubernetes.io/template-node: "true"}
