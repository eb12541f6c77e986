apiVersion: podfit/v1
kind: Case
about: A pod placed on a NodeClaim without a Node is still counted in the next round.
rules: [Rounds, P57]
args: [plan, --literal, -f, _types.yaml]
status: 1
expect:
  newNodes: []
  existingNodes: [{name: starting, pods: [default/web-0]}]
  unscheduled: [{pod: default/web-1, reason: LimitsExceeded}]
---
apiVersion: karpenter.sh/v1
kind: NodeClaim
metadata: {name: starting, labels: {topology.kubernetes.io/zone: a}}
status: {providerID: id-1, capacity: {cpu: 4, memory: 8Gi, pods: 10}, allocatable: {cpu: 4, memory: 8Gi, pods: 10}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, resources: {requests: {cpu: "1"}}}]
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: web}}}
      nodeSelector: {topology.kubernetes.io/zone: a}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec: {limits: {nodes: 0}, template: {spec: {requirements: []}}}
