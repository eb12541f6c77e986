apiVersion: podfit/v1
kind: Case
about: >-
  Each inverse counter knows the zones open to its own creator. Only the last of three does not know zone b, so that zone
  is closed to every tenant but the one that it spares.
rules: [P56, P63]
args: [plan, --literal]
status: 1
expect:
  summary: {scheduled: 4, unscheduled: 1, newNodes: 2}
---
apiVersion: podfit/v1
kind: InstanceType
metadata: {name: small}
spec:
  capacity: {cpu: 4, memory: 4Gi, pods: 10}
  offerings:
  - {zone: a, capacityType: on-demand, price: 1}
  - {zone: b, capacityType: on-demand, price: 1}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: open}
spec:
  template:
    spec:
      requirements: [{key: topology.kubernetes.io/zone, operator: In, values: [a]}]
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: fenced}
spec:
  template:
    spec:
      requirements: [{key: topology.kubernetes.io/zone, operator: In, values: [b]}]
      taints: [{key: fenced, effect: NoSchedule}]
---
apiVersion: v1
kind: Pod
metadata: {name: first}
spec:
  nodeSelector: {topology.kubernetes.io/zone: a}
  tolerations: [{key: fenced, operator: Exists}]
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - topologyKey: topology.kubernetes.io/zone
        labelSelector:
          matchExpressions: [{key: tenant, operator: Exists}, {key: tenant, operator: NotIn, values: [x]}]
  containers: [{name: main, resources: {requests: {cpu: 1}}}]
---
apiVersion: v1
kind: Pod
metadata: {name: second}
spec:
  nodeSelector: {topology.kubernetes.io/zone: a}
  tolerations: [{key: fenced, operator: Exists}]
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - topologyKey: topology.kubernetes.io/zone
        labelSelector:
          matchExpressions: [{key: tenant, operator: Exists}, {key: tenant, operator: NotIn, values: [v]}]
  containers: [{name: main, resources: {requests: {cpu: 1}}}]
---
apiVersion: v1
kind: Pod
metadata: {name: third}
spec:
  nodeSelector: {topology.kubernetes.io/zone: a}
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - topologyKey: topology.kubernetes.io/zone
        labelSelector:
          matchExpressions: [{key: tenant, operator: Exists}, {key: tenant, operator: NotIn, values: [z]}]
  containers: [{name: main, resources: {requests: {cpu: 1}}}]
---
apiVersion: v1
kind: Pod
metadata: {name: spared, labels: {tenant: z}}
spec:
  nodeSelector: {topology.kubernetes.io/zone: b}
  tolerations: [{operator: Exists}]
  containers: [{name: main, resources: {requests: {cpu: 500m}}}]
---
apiVersion: v1
kind: Pod
metadata: {name: other, labels: {tenant: w}}
spec:
  nodeSelector: {topology.kubernetes.io/zone: b}
  tolerations: [{operator: Exists}]
  containers: [{name: main, resources: {requests: {cpu: 500m}}}]
