apiVersion: podfit/v1
kind: Case
about: A zone that only a full node inhabits is known, and holds the floor at zero.
rules: [P58, P61]
args: [plan, --literal, -f, _types.yaml]
status: 1
expect:
  newNodes: [{pods: [default/web-0], launch: {zone: a}}]
  unscheduled: [{pod: default/web-1, reason: TopologyUnsatisfied}]
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec: {template: {spec: {requirements: [{key: topology.kubernetes.io/zone, operator: In, values: [a]}]}}}
---
apiVersion: v1
kind: Node
metadata: {name: old, labels: {topology.kubernetes.io/zone: elsewhere}}
status: {capacity: {cpu: 0, memory: 8Gi, pods: 10}}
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
      topologySpreadConstraints:
      - topologyKey: topology.kubernetes.io/zone
        labelSelector: {matchLabels: {app: web}}
        maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
