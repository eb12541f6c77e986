apiVersion: podfit/v1
kind: Case
about: With fewer zones than minDomains, the floor stays zero.
rules: [P61]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
status: 1
expect:
  newNodes: [{pods: [default/web-0]}, {pods: [default/web-1]}, {pods: [default/web-2]}]
  unscheduled: [{pod: default/web-3, reason: TopologyUnsatisfied}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 4
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, resources: {requests: {cpu: "1"}}}]
      topologySpreadConstraints:
      - topologyKey: topology.kubernetes.io/zone
        labelSelector: {matchLabels: {app: web}}
        maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
        minDomains: 4
