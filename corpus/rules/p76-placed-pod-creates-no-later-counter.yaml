apiVersion: podfit/v1
kind: Case
about: >-
  In the first round a shared counter knows only the zone that is open to a. In the second, a is no longer in the batch,
  so b creates the counter and finds its own zone.
rules: [P76]
args: [plan, --literal, -f, _types.yaml]
expect:
  newNodes: [{pods: [default/a], round: 1}, {pods: [default/b], round: 2}]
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
