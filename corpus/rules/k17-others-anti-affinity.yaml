apiVersion: podfit/v1
kind: Case
about: A running pod's anti-affinity keeps the pods that it selects out of its whole zone.
rules: [K17]
args: [estimate, --literal, -f, _group.yaml]
status: 1
expect:
  nodeGroups:
  - {nodes: [{name: workers-e-0, pods: [default/other]}], unscheduled: [{pod: default/web, reason: TemplateRejects}]}
---
apiVersion: v1
kind: Node
metadata: {name: old, labels: {kubernetes.io/hostname: old, topology.kubernetes.io/zone: a}}
status: {capacity: {cpu: 1, memory: 8Gi, pods: 10}}
---
apiVersion: v1
kind: Pod
metadata: {name: loner}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - {topologyKey: topology.kubernetes.io/zone, labelSelector: {matchLabels: {app: web}}}
  nodeName: old
---
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: other}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
