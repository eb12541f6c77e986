apiVersion: podfit/v1
kind: Case
about: A shared counter knows the zones open to the first of its owners by name, though another is scheduled first.
rules: [P58, P76]
args: [plan, --literal, -f, _types.yaml, --rounds, "1"]
status: 1
expect:
  newNodes: [{pods: [default/a], launch: {zone: a}}]
  unscheduled: [{pod: default/b, reason: TopologyUnsatisfied}]
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: open}
spec: {template: {spec: {requirements: [{key: topology.kubernetes.io/zone, operator: In, values: [a]}]}}}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: fenced}
spec:
  template:
    spec:
      requirements: [{key: topology.kubernetes.io/zone, operator: In, values: [b]}]
      taints: [{key: x, effect: NoSchedule}]
---
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - {topologyKey: topology.kubernetes.io/zone, labelSelector: {matchLabels: {app: db}}}
---
apiVersion: v1
kind: Pod
metadata: {name: b}
spec:
  containers: [{name: app, resources: {requests: {cpu: "2"}}}]
  nodeSelector: {topology.kubernetes.io/zone: b}
  tolerations: [{key: x, operator: Exists}]
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - {topologyKey: topology.kubernetes.io/zone, labelSelector: {matchLabels: {app: db}}}
