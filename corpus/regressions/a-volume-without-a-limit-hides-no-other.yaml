apiVersion: podfit/v1
kind: Case
about: A resident's volume counts against its node's limit, though the one before it has a driver that only another node limits.
rules: [P41]
args: [plan, --literal]
expect:
  newNodes: [{pods: [default/db]}]
---
apiVersion: podfit/v1
kind: InstanceType
metadata: {name: small}
spec: {capacity: {cpu: "2", pods: 9}, offerings: [{zone: a, capacityType: on-demand, price: 1}]}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec: {}
---
apiVersion: v1
kind: Node
metadata: {name: old}
status: {allocatable: {cpu: "4", pods: 110}}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: elsewhere}
spec: {drivers: [{name: files, allocatable: {count: 1}}]}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: old}
spec: {drivers: [{name: disks, allocatable: {count: 1}}]}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: files}
provisioner: files
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: disks}
provisioner: disks
volumeBindingMode: WaitForFirstConsumer
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: shared}, spec: {storageClassName: files}}
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: cache}, spec: {storageClassName: disks}}
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data}, spec: {storageClassName: disks}}
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  nodeName: old
  containers: [{name: app}]
  volumes:
  - {name: shared, persistentVolumeClaim: {claimName: shared}}
  - {name: cache, persistentVolumeClaim: {claimName: cache}}
---
apiVersion: v1
kind: Pod
metadata: {name: db}
spec: {containers: [{name: app}], volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}
