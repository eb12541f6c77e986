apiVersion: podfit/v1
kind: Case
about: >-
  A CSINode whose Node is gone limits nothing, though no other names its drivers. The pod passes over the node that lacks
  its partner, and takes the next.
rules: [P41]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  existingNodes: [{name: n2, pods: [default/web]}]
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: gone}
spec: {drivers: [{name: disk, allocatable: {count: 0}}, {name: file, allocatable: {count: 0}}]}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: disk}
provisioner: disk
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: file}
provisioner: file
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: disk}
spec: {storageClassName: disk}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: file}
spec: {storageClassName: file}
---
apiVersion: v1
kind: Node
metadata: {name: n1}
status: {capacity: {pods: 10}}
---
apiVersion: v1
kind: Node
metadata: {name: n2}
status: {capacity: {pods: 10}}
---
apiVersion: v1
kind: Pod
metadata: {name: db, labels: {app: db}}
spec: {nodeName: n2, containers: [{name: app}]}
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  containers: [{name: app}]
  volumes:
  - {name: disk, persistentVolumeClaim: {claimName: disk}}
  - {name: file, persistentVolumeClaim: {claimName: file}}
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: db}}}
