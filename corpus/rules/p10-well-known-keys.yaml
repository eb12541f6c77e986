apiVersion: podfit/v1
kind: Case
about: A new node may take on a well-known key that its pool leaves undefined, but not a custom one.
rules: [P10, P15]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
status: 1
expect:
  newNodes: [{pods: [default/region]}]
  unscheduled: [{pod: default/team, reason: IncompatibleRequirements}]
---
apiVersion: v1
kind: Pod
metadata: {name: region}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  nodeSelector: {topology.kubernetes.io/region: north}
---
apiVersion: v1
kind: Pod
metadata: {name: team}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}], nodeSelector: {team: red}}
