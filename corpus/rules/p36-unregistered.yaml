apiVersion: podfit/v1
kind: Case
about: Until a Node is registered, its NodeClaim's name, labels and taints count.
rules: [P36]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  newNodes: []
  existingNodes: [{name: its-claim, pods: [default/web]}]
---
apiVersion: v1
kind: Node
metadata: {name: booting, labels: {karpenter.sh/nodepool: default, node.kubernetes.io/instance-type: small}}
spec: {providerID: id-1, taints: [{key: x, effect: NoSchedule}]}
status: {capacity: {cpu: 4, memory: 8Gi, pods: 10}}
---
apiVersion: karpenter.sh/v1
kind: NodeClaim
metadata: {name: its-claim, labels: {team: red}}
status: {providerID: id-1, capacity: {cpu: 4, memory: 8Gi, pods: 10}, allocatable: {cpu: 4, memory: 8Gi, pods: 10}}
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}], nodeSelector: {team: red}}
