apiVersion: podfit/v1
kind: Case
about: A displaced pod with affinity to "all but these" bootstraps, since its partners are only on hosts that it cannot use.
rules: [P62]
args: [plan, --literal]
expect:
  summary: {scheduled: 2, unscheduled: 0, newNodes: 0}
---
apiVersion: podfit/v1
kind: InstanceType
metadata: {name: small}
spec:
  capacity: {cpu: 4, memory: 4Gi, pods: 10}
  offerings:
  - {zone: a, capacityType: on-demand, price: 1}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: open}
spec:
  template:
    spec:
      requirements: [{key: topology.kubernetes.io/zone, operator: In, values: [a]}]
---
apiVersion: v1
kind: Node
metadata: {name: leaving, labels: {kubernetes.io/hostname: leaving}, deletionTimestamp: "2026-01-01T00:00:00Z"}
spec: {providerID: leaving}
status:
  allocatable: {cpu: 4, memory: 4Gi, pods: 10}
  conditions: [{type: Ready, status: "True"}]
---
apiVersion: v1
kind: Node
metadata: {name: taken, labels: {kubernetes.io/hostname: taken}}
spec: {providerID: taken}
status:
  allocatable: {cpu: 4, memory: 4Gi, pods: 10}
  conditions: [{type: Ready, status: "True"}]
---
apiVersion: v1
kind: Node
metadata: {name: empty, labels: {kubernetes.io/hostname: empty}}
spec: {providerID: empty}
status:
  allocatable: {cpu: 4, memory: 4Gi, pods: 10}
  conditions: [{type: Ready, status: "True"}]
---
apiVersion: v1
kind: Pod
metadata: {name: resident, labels: {tenant: t}}
spec:
  nodeName: taken
  containers: [{name: main, resources: {requests: {cpu: 1}}}]
status: {phase: Running}
---
apiVersion: v1
kind: Pod
metadata: {name: free, labels: {tenant: t}}
spec:
  nodeName: leaving
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - topologyKey: kubernetes.io/hostname
        labelSelector: {matchExpressions: [{key: tenant, operator: NotIn, values: [x]}]}
  containers: [{name: main, resources: {requests: {cpu: 1}}}]
status: {phase: Running}
---
apiVersion: v1
kind: Pod
metadata: {name: pinned, labels: {tenant: t}}
spec:
  nodeName: leaving
  nodeSelector: {kubernetes.io/hostname: empty}
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - topologyKey: kubernetes.io/hostname
        labelSelector: {matchExpressions: [{key: tenant, operator: NotIn, values: [v]}]}
  containers: [{name: main, resources: {requests: {cpu: 2}}}]
status: {phase: Running}
