apiVersion: podfit/v1
kind: Case
about: A template loses its transient taints.
rules: [E7]
args: [estimate, --literal]
expect:
  nodeGroups: [{nodes: [{name: workers-e-0, pods: [default/web]}], unscheduled: []}]
---
apiVersion: podfit/v1
kind: NodeGroup
metadata: {name: workers}
spec:
  template:
    spec:
      taints:
      - {key: node.kubernetes.io/not-ready, effect: NoSchedule}
      - {key: ToBeDeletedByClusterAutoscaler, effect: NoSchedule}
      - {key: startup-taint.cluster-autoscaler.kubernetes.io/network, effect: NoSchedule}
    status: {capacity: {cpu: "1", memory: 8Gi, pods: 110}}
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
