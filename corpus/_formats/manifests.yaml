apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: main}
spec:
  template:
    spec:
      nodeClassRef: {group: example.com, kind: NodeClass, name: default}
      requirements: [{key: tier, operator: Gt, values: ["1"]}, {key: tier, operator: NotIn, values: ["5"]}]
---
apiVersion: v1
kind: Node
metadata: {name: old, labels: {kubernetes.io/hostname: old}}
status: {capacity: {cpu: 2, memory: 4Gi, pods: 10}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 4
  template:
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - {weight: 1, preference: {matchExpressions: [{key: disk, operator: In, values: [ssd]}]}}
      containers: [{name: web, resources: {requests: {cpu: 1500m}}}]
---
apiVersion: v1
kind: Pod
metadata: {name: huge}
spec: {containers: [{name: huge, resources: {requests: {cpu: 64}}}]}
