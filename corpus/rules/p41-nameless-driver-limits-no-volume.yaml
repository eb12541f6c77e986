apiVersion: podfit/v1
kind: Case
about: A volume that has no driver counts against no limit, not even that of a driver without a name.
rules: [P40, P41]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  existingNodes: [{name: old, pods: [default/web]}]
---
apiVersion: v1
kind: Node
metadata: {name: old}
status: {capacity: {pods: 10}}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: old}
spec: {drivers: [{allocatable: {count: 0}}]}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: share}
spec: {nfs: {server: files, path: /}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: share, annotations: {pv.kubernetes.io/bind-completed: "yes"}}
spec: {volumeName: share}
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  containers: [{name: app}]
  volumes: [{name: share, persistentVolumeClaim: {claimName: share}}]
