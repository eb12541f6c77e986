apiVersion: podfit/v1
kind: Case
about: Pods are ignored that shun every pool, or whose claim is missing, half bound or of an Immediate class.
rules: [P19]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
status: 1
expect:
  newNodes: []
  ignored:
  - {pod: default/eager, reason: UnusableVolume}
  - {pod: default/half-bound, reason: UnusableVolume}
  - {pod: default/missing, reason: UnusableVolume}
  - {pod: default/no-pool, reason: ExcludesNodePools}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: eager}
provisioner: disk.example.com
volumeBindingMode: Immediate
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: eager}
spec: {storageClassName: eager}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: disk}
spec: {csi: {driver: disk.example.com}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: half, annotations: {note: binding}}
spec: {volumeName: disk}
---
apiVersion: v1
kind: Pod
metadata: {name: eager}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  volumes: [{name: eager, persistentVolumeClaim: {claimName: eager}}]
---
apiVersion: v1
kind: Pod
metadata: {name: half-bound}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  volumes: [{name: half, persistentVolumeClaim: {claimName: half}}]
---
apiVersion: v1
kind: Pod
metadata: {name: missing}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  volumes: [{name: gone, persistentVolumeClaim: {claimName: gone}}]
---
apiVersion: v1
kind: Pod
metadata: {name: no-pool}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms: [{matchExpressions: [{key: karpenter.sh/nodepool, operator: DoesNotExist}]}]
