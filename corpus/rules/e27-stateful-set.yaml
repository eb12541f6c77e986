apiVersion: podfit/v1
kind: Case
about: >-
  Each replica mounts its own claim: the first is bound in another zone, and the second is new.
rules: [E27]
args: [estimate, --literal, -f, _group.yaml]
status: 1
expect:
  nodeGroups:
  - {nodes: [{name: workers-e-0, pods: [default/db-1]}], unscheduled: [{pod: default/db-0, reason: TemplateRejects}]}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: standard}
provisioner: disk.example.com
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: disk}
spec:
  csi: {driver: disk.example.com}
  nodeAffinity:
    required:
      nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [b]}]}]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-db-0, annotations: {pv.kubernetes.io/bind-completed: "yes"}}
spec: {volumeName: disk}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 2
  selector: {matchLabels: {app: db}}
  template: {metadata: {labels: {app: db}}, spec: {containers: [{name: app, resources: {requests: {cpu: 100m}}}]}}
  volumeClaimTemplates: [{metadata: {name: data}, spec: {storageClassName: standard}}]
