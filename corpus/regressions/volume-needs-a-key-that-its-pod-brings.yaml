apiVersion: podfit/v1
kind: Case
about: Past five nodes that refuse it, a pod joins one that gains from it the key which its volume needs.
rules: [P49, P50]
args: [plan, --literal]
expect:
  summary: {scheduled: 7, newNodes: 6}
---
apiVersion: podfit/v1
kind: InstanceType
metadata: {name: small}
spec:
  capacity: {cpu: 3, memory: 4Gi, pods: 10}
  offerings: [{zone: a, capacityType: on-demand, price: 1}, {zone: b, capacityType: on-demand, price: 1}]
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: pool}
spec: {template: {spec: {requirements: []}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: in-a}
spec:
  replicas: 5
  template:
    spec:
      nodeSelector: {topology.kubernetes.io/zone: a}
      containers: [{name: main, resources: {requests: {cpu: 2}}}]
---
apiVersion: v1
kind: Pod
metadata: {name: in-b}
spec:
  nodeSelector: {topology.kubernetes.io/zone: b}
  containers: [{name: main, resources: {requests: {cpu: 1500m}}}]
---
apiVersion: v1
kind: Pod
metadata: {name: racked}
spec:
  nodeSelector: {topology.kubernetes.io/zone: b}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms: [{matchExpressions: [{key: rack, operator: NotIn, values: [old]}]}]
  containers: [{name: main, resources: {requests: {cpu: 1}}}]
  volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data}
spec: {storageClassName: racked}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: racked}
provisioner: disk.example.com
volumeBindingMode: WaitForFirstConsumer
allowedTopologies: [{matchLabelExpressions: [{key: rack, values: [new]}]}]
