apiVersion: podfit/v1
kind: Case
about: An unbound claim needs a class that waits for its consumer, provisions, and allows the zone.
rules: [K11]
args: [estimate, --literal, -f, _group.yaml]
status: 1
expect:
  nodeGroups:
  - nodes: [{name: workers-e-0, pods: [default/near]}]
    unscheduled:
    - {pod: default/eager, reason: TemplateRejects}
    - {pod: default/far, reason: TemplateRejects}
    - {pod: default/manual, reason: TemplateRejects}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: near}
provisioner: disk.example.com
volumeBindingMode: WaitForFirstConsumer
allowedTopologies: [{matchLabelExpressions: [{key: topology.kubernetes.io/zone, values: [a]}]}]
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: far}
provisioner: disk.example.com
volumeBindingMode: WaitForFirstConsumer
allowedTopologies: [{matchLabelExpressions: [{key: topology.kubernetes.io/zone, values: [b]}]}]
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: eager}
provisioner: disk.example.com
volumeBindingMode: Immediate
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: manual}
provisioner: kubernetes.io/no-provisioner
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: near}
spec: {storageClassName: near}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: far}
spec: {storageClassName: far}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: eager}
spec: {storageClassName: eager}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: manual}
spec: {storageClassName: manual}
---
apiVersion: v1
kind: Pod
metadata: {name: near}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  volumes: [{name: near, persistentVolumeClaim: {claimName: near}}]
---
apiVersion: v1
kind: Pod
metadata: {name: far}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  volumes: [{name: far, persistentVolumeClaim: {claimName: far}}]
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
metadata: {name: manual}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  volumes: [{name: manual, persistentVolumeClaim: {claimName: manual}}]
