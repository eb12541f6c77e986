apiVersion: podfit/v1
kind: Case
about: A node that attaches one EBS volume takes pods that share a claim, but not an ephemeral volume as well.
rules: [P40, P41]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  newNodes: [{pods: [default/c]}]
  existingNodes: [{name: old, pods: [default/a, default/b]}]
---
apiVersion: v1
kind: Node
metadata: {name: old}
status: {capacity: {cpu: 4, memory: 8Gi, pods: 10}}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: old}
spec: {drivers: [{name: ebs.csi.aws.com, allocatable: {count: 1}}]}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: gp2}
provisioner: kubernetes.io/aws-ebs
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: shared}
spec: {storageClassName: gp2}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: c-scratch}
spec: {storageClassName: gp2}
---
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  volumes: [{name: shared, persistentVolumeClaim: {claimName: shared}}]
---
apiVersion: v1
kind: Pod
metadata: {name: b}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  volumes: [{name: shared, persistentVolumeClaim: {claimName: shared}}]
---
apiVersion: v1
kind: Pod
metadata: {name: c}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  volumes: [{name: scratch, ephemeral: {volumeClaimTemplate: {spec: {storageClassName: gp2}}}}]
