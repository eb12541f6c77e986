apiVersion: podfit/v1
kind: Case
about: Pods of two namespaces are two groups though they name one controller, so the second is not judged by the first's claim.
rules: [E3]
args: [estimate, --literal]
status: 1
expect:
  nodeGroups: [{nodes: [{pods: [south/db]}], unscheduled: [{pod: north/db, reason: TemplateRejects}]}]
---
apiVersion: podfit/v1
kind: NodeGroup
metadata: {name: workers}
spec: {template: {status: {capacity: {cpu: 1, memory: 1Gi, pods: 9}}}}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: disk}
provisioner: disk.example.com
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data, namespace: south}
spec: {storageClassName: disk}
---
apiVersion: v1
kind: Pod
metadata:
  name: db
  namespace: north
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: db, uid: one, controller: true}]
spec: {containers: [{name: main}], volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}
---
apiVersion: v1
kind: Pod
metadata:
  name: db
  namespace: south
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: db, uid: one, controller: true}]
spec: {containers: [{name: main}], volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}
