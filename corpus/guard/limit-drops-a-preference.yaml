apiVersion: podfit/v1
kind: Case
about: A limit binds though no pod is pending and no node is launched, since the pod gives up its preferred zone.
args: [lint, --fixture]
status: 1
expect: {findings: [{code: LimitsBind, object: NodePool/pool}]}
---
apiVersion: podfit/v1
kind: InstanceType
metadata: {name: small}
spec: {capacity: {cpu: 2, pods: 9}, offerings: [{zone: a, capacityType: on-demand, price: 1}]}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: pool}
spec: {limits: {cpu: 1}}
---
apiVersion: v1
kind: Node
metadata: {name: old, labels: {topology.kubernetes.io/zone: b}}
status: {allocatable: {cpu: 2, pods: 9}}
---
apiVersion: v1
kind: Pod
metadata: {name: web, uid: web}
spec:
  containers: [{name: app, resources: {requests: {cpu: 1}}}]
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - {weight: 1, preference: {matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [a]}]}}
