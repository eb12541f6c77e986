apiVersion: podfit/v1
kind: Case
about: Two claims leave the zones c and b, in the order of the first; two others leave none.
rules: [P42, P49]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
status: 1
expect:
  newNodes: [{pods: [default/fits], launch: {zone: c}}]
  unscheduled: [{pod: default/torn, reason: VolumeConflict}]
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: disk}
spec:
  csi: {driver: disk.example.com}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - {matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [a]}]}
      - {matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [c]}]}
      - {matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [b]}]}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: bound, annotations: {pv.kubernetes.io/bind-completed: "yes"}}
spec: {volumeName: disk}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: east}
provisioner: disk.example.com
volumeBindingMode: WaitForFirstConsumer
allowedTopologies:
- {matchLabelExpressions: [{key: topology.kubernetes.io/zone, values: [b]}]}
- {matchLabelExpressions: [{key: topology.kubernetes.io/zone, values: [c]}]}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: east}
spec: {storageClassName: east}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: west}
provisioner: disk.example.com
volumeBindingMode: WaitForFirstConsumer
allowedTopologies: [{matchLabelExpressions: [{key: topology.kubernetes.io/zone, values: [a]}]}]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: west}
spec: {storageClassName: west}
---
apiVersion: v1
kind: Pod
metadata: {name: fits}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  volumes:
  - {name: bound, persistentVolumeClaim: {claimName: bound}}
  - {name: east, persistentVolumeClaim: {claimName: east}}
---
apiVersion: v1
kind: Pod
metadata: {name: torn}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  volumes:
  - {name: east, persistentVolumeClaim: {claimName: east}}
  - {name: west, persistentVolumeClaim: {claimName: west}}
