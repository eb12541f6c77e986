apiVersion: podfit/v1
kind: Case
about: >-
  Once an unregistered node has received a pod, its residents count in its NodeClaim's zone, so web can follow db there
  in the second round. That holds when a NodeClaim without a Node receives a pod afterwards.
rules: [Rounds]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  existingNodes: [{name: c1, pods: [default/filler-0]}, {name: c2, pods: [default/filler-1]}]
  newNodes: [{pods: [default/web], round: 2, launch: {zone: b}}]
---
apiVersion: karpenter.sh/v1
kind: NodeClaim
metadata: {name: c1, labels: {topology.kubernetes.io/zone: b}}
status: {providerID: one, allocatable: {pods: 2}}
---
apiVersion: v1
kind: Node
metadata: {name: n1}
spec: {providerID: one}
---
apiVersion: karpenter.sh/v1
kind: NodeClaim
metadata: {name: c2}
status: {providerID: two, allocatable: {pods: 1}}
---
apiVersion: v1
kind: Pod
metadata: {name: db, labels: {app: db}}
spec: {nodeName: n1, containers: [{name: app}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: filler}
spec: {replicas: 2, selector: {}, template: {spec: {containers: [{name: app}]}}}
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  containers: [{name: app}]
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - {topologyKey: topology.kubernetes.io/zone, labelSelector: {matchLabels: {app: db}}}
