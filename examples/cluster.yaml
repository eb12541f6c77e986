# A made-up dump, cut down to what podfit reads: three nodes in three zones, a web tier, a database with a volume in
# us-east-1a, and a pod that is Pending.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: general}
spec:
  template:
    spec:
      requirements:
      - {key: karpenter.sh/capacity-type, operator: In, values: [on-demand]}
      - {key: karpenter.k8s.aws/instance-family, operator: In, values: [c6i, m6i]}
      - {key: karpenter.k8s.aws/instance-cpu, operator: Lt, values: ["9"]}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: log-agent, namespace: kube-system}
spec:
  selector: {matchLabels: {app: log-agent}}
  template:
    metadata: {labels: {app: log-agent}}
    spec:
      containers: [{name: agent, resources: {requests: {cpu: 200m, memory: 256Mi}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop, uid: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
      - name: web
        image: example.com/shop/web:1
        resources: {requests: {cpu: 1, memory: 2Gi}}
---
apiVersion: v1
kind: Node
metadata:
  name: node-a
  labels:
    karpenter.sh/nodepool: general
    karpenter.sh/capacity-type: on-demand
    node.kubernetes.io/instance-type: m6i.xlarge
    topology.kubernetes.io/zone: us-east-1a
spec: {providerID: "aws:///us-east-1a/i-0a"}
status:
  capacity: {cpu: 4, memory: 15155Mi, pods: 58}
  allocatable: {cpu: 3920m, memory: 14162Mi, pods: 58}
---
apiVersion: v1
kind: Node
metadata:
  name: node-b
  labels:
    karpenter.sh/nodepool: general
    karpenter.sh/capacity-type: on-demand
    node.kubernetes.io/instance-type: m6i.large
    topology.kubernetes.io/zone: us-east-1b
spec: {providerID: "aws:///us-east-1b/i-0b"}
status:
  capacity: {cpu: 2, memory: 7577Mi, pods: 29}
  allocatable: {cpu: 1930m, memory: 6903Mi, pods: 29}
---
apiVersion: v1
kind: Node
metadata:
  name: node-c
  labels:
    karpenter.sh/nodepool: general
    karpenter.sh/capacity-type: on-demand
    node.kubernetes.io/instance-type: m6i.large
    topology.kubernetes.io/zone: us-east-1c
spec: {providerID: "aws:///us-east-1c/i-0c"}
status:
  capacity: {cpu: 2, memory: 7577Mi, pods: 29}
  allocatable: {cpu: 1930m, memory: 6903Mi, pods: 29}
---
apiVersion: v1
kind: Pod
metadata:
  name: web-5c9f7-4xk2p
  namespace: shop
  labels: {app: web, pod-template-hash: 5c9f7}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-5c9f7, controller: true}]
spec:
  nodeName: node-a
  containers: [{name: web, resources: {requests: {cpu: 1, memory: 2Gi}}}]
---
apiVersion: v1
kind: Pod
metadata:
  name: web-5c9f7-9qd7w
  namespace: shop
  labels: {app: web, pod-template-hash: 5c9f7}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-5c9f7, controller: true}]
spec:
  nodeName: node-b
  containers: [{name: web, resources: {requests: {cpu: 1, memory: 2Gi}}}]
---
apiVersion: v1
kind: Pod
metadata:
  name: web-5c9f7-t6m8n
  namespace: shop
  labels: {app: web, pod-template-hash: 5c9f7}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-5c9f7, controller: true}]
spec:
  nodeName: node-c
  containers: [{name: web, resources: {requests: {cpu: 1, memory: 2Gi}}}]
---
apiVersion: v1
kind: Pod
metadata: {name: db-0, namespace: shop}
spec:
  nodeName: node-a
  volumes: [{name: data, persistentVolumeClaim: {claimName: data-db-0}}]
  containers: [{name: db, resources: {requests: {cpu: 2, memory: 8Gi}}}]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-db-0, namespace: shop, annotations: {pv.kubernetes.io/bind-completed: "yes"}}
spec: {volumeName: pv-db-0}
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: pv-db-0}
spec:
  csi: {driver: ebs.csi.aws.com}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [us-east-1a]}]
---
apiVersion: v1
kind: Pod
metadata: {name: report, namespace: shop}
spec:
  containers: [{name: report, resources: {requests: {cpu: 8, memory: 4Gi}}}]
status:
  phase: Pending
  conditions: [{type: PodScheduled, status: "False", reason: Unschedulable}]
