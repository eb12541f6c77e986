apiVersion: podfit/v1
kind: Case
about: A placed pod is told why that pool and type, and what it gave up.
args: [explain, web, --literal, -f, ../rules/_types.yaml]
expect:
  causes: []
  placement:
    pod: default/web-0
    node: default-0
    dropped: ["its preference for topology.kubernetes.io/zone=d"]
    nodePools: [{pools: [NodePool/fenced]}]
    funnel: [{types: 2}, {types: 2}, {types: 1, step: "after their requests"}]
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: fenced}
spec: {weight: 9, template: {spec: {requirements: [], taints: [{key: x, effect: NoSchedule}]}}}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec: {template: {spec: {requirements: []}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 1
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, resources: {requests: {cpu: "3"}}}]
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 1
            preference: {matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [d]}]}
---
apiVersion: v1
kind: Pod
metadata: {name: unrelated}
spec: {containers: [{name: app, resources: {requests: {cpu: "9"}}}]}
